/* Taking tiles from one map's numbering to another's. */

#pragma once

#include "tile/model/sc-tile-map.h"

/* A map with the grid, the properties and the tilesets of @map, and no layers. */
ScTileMap *sc_tile_map_new_like (const ScTileMap *map);

/* The GID of @tile in @map, which gains its tileset if need be. 0 if the map has no room for it. */
ScGid sc_tile_map_import_tile (ScTileMap *map, const ScTileRef *tile, GError **error);

/* Renumbers @cells, which are not in either map. */
gboolean
sc_tile_map_import_cells (ScTileMap *map, const ScTileMap *source, ScCells *cells, GError **error);

/* A tileset that has grown can run into the numbers of the next. This moves those up, in cells and
 * objects too, and returns whether it had to. */
gboolean sc_tile_map_make_room (ScTileMap *map);

/* Takes a reference to @tileset, which keeps the numbers of the one that it replaces. */
void sc_tile_map_replace_tileset (ScTileMap *map, guint index, ScTileset *tileset);
