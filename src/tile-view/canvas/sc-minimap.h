/* The whole map in small, with a frame round what the canvas shows. A click or a drag moves the
 * view. It draws nothing, and lets clicks through, while the canvas shows all of the map. */

#pragma once

#include "tile-view/canvas/sc-tile-canvas.h"

#define SC_TYPE_MINIMAP (sc_minimap_get_type ())
G_DECLARE_FINAL_TYPE (ScMinimap, sc_minimap, SC, MINIMAP, GtkWidget)

GtkWidget *sc_minimap_new (ScTileCanvas *canvas);
