/* A picture, a title and a line of detail: a row of the object list or the roster. */

#pragma once

#include "tile/model/sc-tile-map.h"

#include <gtk/gtk.h>

#define SC_TYPE_OBJECT_ROW (sc_object_row_get_type ())
G_DECLARE_FINAL_TYPE (ScObjectRow, sc_object_row, SC, OBJECT_ROW, GtkBox)

void sc_object_row_show_object (ScObjectRow *self,
                                const ScTileMap *map,
                                const ScMapObject *object,
                                const char *detail);

/* A heading with a disc of @color. */
void
sc_object_row_show_side (ScObjectRow *self, const char *name, ScArgb color, const char *detail);
