#pragma once

#include <glib.h>

#define SC_ERROR (sc_error_quark ())

/* Messages are for the user: they say what happened, where, and what to do next. */
typedef enum {
  SC_ERROR_INVALID,   /* a file or value is malformed */
  SC_ERROR_ENCODING,  /* text is not in the expected encoding; naming another may help */
  SC_ERROR_LIMIT,     /* past a stated limit */
  SC_ERROR_VERSION,   /* written by a newer Starchart */
  SC_ERROR_NOT_FOUND, /* no such system, race, fleet or route */
  SC_ERROR_REFUSED,   /* well formed, but the rules or the document's state forbid it */
} ScError;

GQuark sc_error_quark (void);

/* Sets @error and returns FALSE, so that a check can end in one statement. */
gboolean sc_fail (GError **error, ScError code, const char *format, ...) G_GNUC_PRINTF (3, 4);
