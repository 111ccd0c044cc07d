/* The rows of a table of systems, as ScIdItems, whose selection is the document's. */

#pragma once

#include <gtk/gtk.h>

#include "star/edit/sc-star-selection.h"
#include "widgets/sc-id-list.h"

#define SC_TYPE_SYSTEM_ROWS (sc_system_rows_get_type ())
G_DECLARE_FINAL_TYPE (ScSystemRows, sc_system_rows, SC, SYSTEM_ROWS, GObject)

ScSystemRows *sc_system_rows_new (ScStarSelection *selection);

/* Becomes the model of @view. */
void sc_system_rows_show_in (ScSystemRows *self, GtkColumnView *view);

/* Keeps a reference. Rows at either end that stay the same are left alone, so that the view keeps
 * its place when one comes or goes. */
void sc_system_rows_set_ids (ScSystemRows *self, GArray *ids);

/* For finding a row and its id. */
ScIdList *sc_system_rows_get_list (ScSystemRows *self);

/* Tells the view that the document's selection has changed. */
void sc_system_rows_update_selection (ScSystemRows *self);
