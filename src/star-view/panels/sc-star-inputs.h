/* Controls that hold a race, a symbol or a number. */

#pragma once

#include "star-view/sc-star-page.h"

/* These list the races or symbols of the map on show, after the row @first if that is given. */
void sc_input_list_races (GtkDropDown *drop_down, ScStarPage *page, const char *first);
void sc_input_list_symbols (GtkDropDown *drop_down, ScStarPage *page, const char *first);

/* These leave the cursor alone if the text already says so. */
void sc_input_set_text (GtkEditable *entry, const char *text);
void sc_input_set_number (GtkEditable *entry, double value);

gboolean sc_input_is_empty (GtkEditable *entry);

/* Bad text is an error that quotes it. */
gboolean sc_input_get_number (GtkEditable *entry, double *value, GError **error);
gboolean sc_input_get_distance (GtkEditable *entry, double *value, GError **error);
gboolean sc_input_get_amount (GtkEditable *entry, gint64 *value, GError **error);

/* Calls @apply with @owner, a GObject, when the focus leaves @widget. */
void sc_input_apply_on_leaving (GtkWidget *widget, GCallback apply, gpointer owner);
