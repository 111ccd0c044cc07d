#pragma once

#include <gtk/gtk.h>

/* The encodings that are offered for text that is not UTF-8, as a model for a GtkDropDown.
 * Windows-1252 is the first. */
GListModel *sc_encodings_new_model (void);

/* The name, for g_convert(), of the one at @position. */
const char *sc_encodings_get_name (guint position);
