/* Renumbering the tiles of a sheet whose image has changed width, so that each keeps its art. */

#pragma once

#include "tile/model/sc-tile-map.h"

/* Whether the ids in use were counted on a sheet with another number of columns. */
gboolean sc_tileset_needs_repair (const ScTileset *tileset);

/* A copy with its tiles' data, frames and terrain renumbered. What was cut off is dropped. */
ScTileset *sc_tileset_renumber (const ScTileset *tileset);

/* The same for the cells and objects that show the map's tileset @index. */
void sc_tile_map_renumber (ScTileMap *map, guint index, int old_columns, int new_columns);
