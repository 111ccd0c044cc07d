#include "tile-view/panels/sc-form.h"

#include "base/sc-number.h"
#include "tile/model/sc-tile-types.h"

#include <glib/gi18n.h>

#define LABEL_WIDTH 88

struct _ScForm {
  GtkGrid parent_instance;

  const ScFormRow *rows;
  guint n_rows;
};

G_DEFINE_FINAL_TYPE (ScForm, sc_form, GTK_TYPE_GRID)

static guint edited_signal;

static void
sc_form_class_init (ScFormClass *klass)
{
  edited_signal = g_signal_new ("edited", SC_TYPE_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
sc_form_init (ScForm *self)
{
  gtk_grid_set_row_spacing (GTK_GRID (self), 4);
  gtk_grid_set_column_spacing (GTK_GRID (self), 6);
}

static void
on_edited (ScForm *self, GtkWidget *field)
{
  int row;

  gtk_grid_query_child (GTK_GRID (self), field, NULL, &row, NULL, NULL);
  g_signal_emit (self, edited_signal, 0, (guint) row);
}

GtkWidget *
sc_form_create_label (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "tooltip-text", text, "xalign", 0.0,
                       "ellipsize", PANGO_ELLIPSIZE_END, "single-line-mode", TRUE,
                       "max-width-chars", 1, "width-request", LABEL_WIDTH, NULL);
}

static void
set_translated_choices (ScValueField *field, const char *const *choices)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  for (; *choices != NULL; choices++)
    g_strv_builder_add (builder, _ (*choices));

  g_auto (GStrv) translated = g_strv_builder_end (builder);

  sc_value_field_set_choices (field, (const char *const *) translated);
}

void
sc_form_set_rows (ScForm *self, const ScFormRow *rows, guint n_rows)
{
  self->rows = rows;
  self->n_rows = n_rows;

  for (int i = 0; i < (int) n_rows; i++)
    {
      ScValueField *field = sc_value_field_new (rows[i].kind, _ (rows[i].label));

      if (rows[i].min != rows[i].max)
        sc_value_field_set_range (field, rows[i].min, rows[i].max);
      if (rows[i].choices != NULL)
        set_translated_choices (field, rows[i].choices);
      g_signal_connect_swapped (field, "edited", G_CALLBACK (on_edited), self);
      gtk_grid_attach (GTK_GRID (self), sc_form_create_label (_ (rows[i].label)), 0, i, 1, 1);
      gtk_grid_attach (GTK_GRID (self), GTK_WIDGET (field), 1, i, 1, 1);
    }
}

ScValueField *
sc_form_get_field (ScForm *self, guint row)
{
  return SC_VALUE_FIELD (gtk_grid_get_child_at (GTK_GRID (self), 1, (int) row));
}

void
sc_form_set_row_visible (ScForm *self, guint row, gboolean visible)
{
  for (int column = 0; column < 2; column++)
    gtk_widget_set_visible (gtk_grid_get_child_at (GTK_GRID (self), column, (int) row), visible);
}

static char *
spell_member (const ScFormRow *row, gconstpointer record)
{
  gconstpointer member = (const char *) record + row->offset;
  char number[SC_NUMBER_SIZE];

  switch (row->kind)
    {
    case SC_VALUE_INT:
    case SC_VALUE_CHOICE:
      return g_strdup_printf ("%d", *(const int *) member);
    case SC_VALUE_FLOAT:
      return g_strdup (sc_number_format (*(const double *) member, number));
    case SC_VALUE_BOOL:
      return g_strdup (*(const gboolean *) member ? "true" : "false");
    case SC_VALUE_COLOR:
      return *(const ScArgb *) member != 0 ? sc_argb_to_string (*(const ScArgb *) member, TRUE)
                                           : g_strdup ("");
    default:
      return g_strdup (*(char *const *) member);
    }
}

void
sc_form_load (ScForm *self, gconstpointer record)
{
  gtk_widget_set_visible (GTK_WIDGET (self), record != NULL);

  for (guint i = 0; record != NULL && i < self->n_rows; i++)
    {
      g_autofree char *value = spell_member (&self->rows[i], record);

      sc_value_field_set_value (sc_form_get_field (self, i), value);
    }
}

void
sc_form_store (ScForm *self, guint row, gpointer record)
{
  const char *value = sc_value_field_get_value (sc_form_get_field (self, row));
  gpointer member = G_STRUCT_MEMBER_P (record, self->rows[row].offset);

  switch (self->rows[row].kind)
    {
    case SC_VALUE_INT:
    case SC_VALUE_CHOICE:
      *(int *) member = (int) g_ascii_strtoll (value, NULL, 10);
      break;
    case SC_VALUE_FLOAT:
      *(double *) member = g_ascii_strtod (value, NULL);
      break;
    case SC_VALUE_BOOL:
      *(gboolean *) member = g_str_equal (value, "true");
      break;
    case SC_VALUE_COLOR:
      if (!sc_argb_parse (value, member))
        *(ScArgb *) member = 0;
      break;
    default:
      sc_replace_string (member, value);
      break;
    }
}
