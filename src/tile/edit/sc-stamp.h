/* What the brush paints: one tile, or an arrangement of them. A stamp brings its own tilesets, so
 * it stays right in another map, or after this one has changed. It is shared, and never changes. */

#pragma once

#include "tile/edit/sc-cell-transform.h"
#include "tile/model/sc-tile-map.h"

typedef struct {
  /* The grid and the numbering of @cells. It has layers only if the stamp was taken from several:
   * their tiles then go back to the layers of those names, and @cells are the topmost of them. */
  ScTileMap *map;
  ScCells *cells; /* never empty */
  ScRect bounds;
  ScCell anchor; /* the cell that lands under the pointer */
} ScStamp;

/* The tiles of @cells, numbered as in @map, that lie in @region, or all if it is NULL. These
 * constructors return NULL if there is no tile. */
ScStamp *sc_stamp_new (const ScTileMap *map, const ScCells *cells, const ScCellSet *region);
/* The same for several tile layers, given bottom first, which stay apart. */
ScStamp *
sc_stamp_new_layered (const ScTileMap *map, const GPtrArray *layers, const ScCellSet *region);
/* A block of tiles, given row by row, as picked from a palette. */
ScStamp *sc_stamp_new_block (const ScTileMap *map, const ScGid *gids, int width, int height);

ScStamp *sc_stamp_ref (const ScStamp *self);
void sc_stamp_unref (ScStamp *self);

gboolean sc_stamp_is_layered (const ScStamp *self);
gboolean sc_stamp_is_single (const ScStamp *self); /* it covers one cell */
/* The first tile in reading order. Its tileset lives as long as the stamp. */
ScTileRef sc_stamp_get_first_tile (const ScStamp *self);

ScStamp *sc_stamp_transform (const ScStamp *self, ScTransform transform);

/* The same arrangement, as nearly as @grid allows. */
ScStamp *sc_stamp_for_grid (const ScStamp *self, const ScGrid *grid);

/* Follows an edit to a tileset. */
ScStamp *
sc_stamp_replace_tileset (const ScStamp *self, const ScTileset *old, ScTileset *replacement);

/* The stamp in the numbering of @map, which gains the tilesets that it lacks. */
ScStamp *sc_stamp_import (const ScStamp *self, ScTileMap *map, GError **error);

/* The tiles of @cells that lie in @region. */
ScCells *sc_cells_extract (const ScCells *cells, const ScCellSet *region);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ScStamp, sc_stamp_unref)
