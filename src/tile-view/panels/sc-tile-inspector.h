/* Edits the selected objects, the current layer or the map's own properties. */

#pragma once

#include "tile-view/panels/sc-tile-panel.h"

#define SC_TYPE_TILE_INSPECTOR (sc_tile_inspector_get_type ())
G_DECLARE_FINAL_TYPE (ScTileInspector, sc_tile_inspector, SC, TILE_INSPECTOR, ScTilePanel)
