#pragma once

#include <adwaita.h>

/* What a tab shows in place of a file that could not be opened. Its signal "retry" carries the
 * chosen encoding, or NULL. */
#define SC_TYPE_FAILURE (sc_failure_get_type ())
G_DECLARE_FINAL_TYPE (ScFailure, sc_failure, SC, FAILURE, AdwBin)

GtkWidget *sc_failure_new (const char *name, const char *details, gboolean offers_encodings);
