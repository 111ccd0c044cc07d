#pragma once

#include <glib.h>

/* Past this many, problems are counted but not kept. */
#define SC_DIAGNOSTICS_MAX 10000

typedef enum {
  SC_SEVERITY_NOTE,    /* something was assumed, chosen or left out */
  SC_SEVERITY_WARNING, /* the file opens, but something is missing */
  SC_SEVERITY_ERROR,   /* the file does not open */
} ScSeverity;

typedef struct {
  ScSeverity severity;
  char *file; /* as shown to the user, or NULL */
  guint line; /* from 1, or 0 if it has none */
  char *message;
} ScDiagnostic;

/* Every problem that a reader found, in order.
 *
 * A reader that fails always sets its GError. If it also added errors here, they are the full
 * account, and callers show them in place of the GError. */
typedef struct _ScDiagnostics ScDiagnostics;

ScDiagnostics *sc_diagnostics_new (void);
void sc_diagnostics_free (ScDiagnostics *self);

/* Does nothing if @self is NULL. */
void sc_diagnostics_add (
  ScDiagnostics *self, ScSeverity severity, const char *file, guint line, const char *format, ...)
  G_GNUC_PRINTF (5, 6);

guint sc_diagnostics_get_length (const ScDiagnostics *self);
const ScDiagnostic *sc_diagnostics_get (const ScDiagnostics *self, guint index);
guint sc_diagnostics_count (const ScDiagnostics *self, ScSeverity severity);

/* Returns TRUE if there are no errors. Otherwise sets @error to the first of them. */
gboolean sc_diagnostics_check (const ScDiagnostics *self, GError **error);

/* One line for each problem, then how many were not kept. It has no final newline. */
char *sc_diagnostics_to_string (const ScDiagnostics *self);

/* "FILE:LINE: message", less the parts that it lacks. */
char *sc_diagnostic_to_string (const ScDiagnostic *diagnostic);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ScDiagnostics, sc_diagnostics_free)
