#include "base/sc-diagnostics.h"

#include <glib/gi18n.h>

#include "base/sc-error.h"

struct _ScDiagnostics {
  GArray *items;
  guint counts[SC_SEVERITY_ERROR + 1];
  guint n_dropped;
};

static void
clear_diagnostic (gpointer data)
{
  ScDiagnostic *diagnostic = data;

  g_free (diagnostic->file);
  g_free (diagnostic->message);
}

ScDiagnostics *
sc_diagnostics_new (void)
{
  ScDiagnostics *self = g_new0 (ScDiagnostics, 1);

  self->items = g_array_new (FALSE, FALSE, sizeof (ScDiagnostic));
  g_array_set_clear_func (self->items, clear_diagnostic);
  return self;
}

void
sc_diagnostics_free (ScDiagnostics *self)
{
  g_array_unref (self->items);
  g_free (self);
}

void
sc_diagnostics_add (
  ScDiagnostics *self, ScSeverity severity, const char *file, guint line, const char *format, ...)
{
  if (self == NULL)
    return;

  /* The first of each severity is always kept, so that warnings cannot crowd out the error. */
  if (self->counts[severity]++ > 0 && self->items->len >= SC_DIAGNOSTICS_MAX)
    {
      self->n_dropped++;
      return;
    }

  va_list args;
  va_start (args, format);
  g_autofree char *message = g_strdup_vprintf (format, args);
  va_end (args);

  /* Messages quote bad input, which need not be text. */
  ScDiagnostic diagnostic = { severity, g_strdup (file), line, g_utf8_make_valid (message, -1) };
  g_array_append_val (self->items, diagnostic);
}

guint
sc_diagnostics_get_length (const ScDiagnostics *self)
{
  return self->items->len;
}

const ScDiagnostic *
sc_diagnostics_get (const ScDiagnostics *self, guint index)
{
  g_return_val_if_fail (index < self->items->len, NULL);

  return &g_array_index (self->items, ScDiagnostic, index);
}

guint
sc_diagnostics_count (const ScDiagnostics *self, ScSeverity severity)
{
  return self->counts[severity];
}

gboolean
sc_diagnostics_check (const ScDiagnostics *self, GError **error)
{
  for (guint i = 0; i < self->items->len; i++)
    {
      const ScDiagnostic *diagnostic = sc_diagnostics_get (self, i);

      if (diagnostic->severity == SC_SEVERITY_ERROR)
        {
          g_autofree char *text = sc_diagnostic_to_string (diagnostic);
          return sc_fail (error, SC_ERROR_INVALID, "%s", text);
        }
    }
  return TRUE;
}

char *
sc_diagnostics_to_string (const ScDiagnostics *self)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < self->items->len; i++)
    {
      g_autofree char *line = sc_diagnostic_to_string (sc_diagnostics_get (self, i));
      g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "", line);
    }
  if (self->n_dropped > 0)
    {
      g_string_append_c (text, '\n');
      g_string_append_printf (text,
                              ngettext ("%u more problem is not listed.",
                                        "%u more problems are not listed.", self->n_dropped),
                              self->n_dropped);
    }
  return g_string_free (text, FALSE);
}

char *
sc_diagnostic_to_string (const ScDiagnostic *diagnostic)
{
  if (diagnostic->file != NULL && diagnostic->line > 0)
    return g_strdup_printf ("%s:%u: %s", diagnostic->file, diagnostic->line, diagnostic->message);
  if (diagnostic->file != NULL)
    return g_strdup_printf ("%s: %s", diagnostic->file, diagnostic->message);
  if (diagnostic->line > 0)
    return g_strdup_printf (_ ("Line %u: %s"), diagnostic->line, diagnostic->message);
  return g_strdup (diagnostic->message);
}
