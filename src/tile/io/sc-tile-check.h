/* What is wrong with a map that opens all the same. */

#pragma once

#include "base/sc-diagnostics.h"
#include "tile/model/sc-tile-map.h"

/* Adds a warning for tiles that their tileset lacks, for sheets that have changed width and for
 * units over a cap. @label names the map's file. */
void sc_tile_map_check (const ScTileMap *map, const char *label, ScDiagnostics *diagnostics);
