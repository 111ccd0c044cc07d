/* What the painting tools lay: the tiles and the Wang colours of the map's tilesets. */

#pragma once

#include "tile/tools/sc-toolbox.h"

#include <gtk/gtk.h>

#define SC_TYPE_TERRAIN_PALETTE (sc_terrain_palette_get_type ())
G_DECLARE_FINAL_TYPE (ScTerrainPalette, sc_terrain_palette, SC, TERRAIN_PALETTE, GtkBox)

GtkWidget *sc_terrain_palette_new (ScToolbox *toolbox);
