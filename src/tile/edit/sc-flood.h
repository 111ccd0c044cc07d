/* The sets of cells that hold one tile, for the fill and the selection tools. */

#pragma once

#include "tile/edit/sc-cell-set.h"
#include "tile/model/sc-tile-map.h"

/* How far a fill or a search from @cell reaches: over a finite map, or in an infinite one over the
 * box round the tiles and @cell, as far as one layer's limit allows. */
ScRect sc_cells_get_reach (const ScCells *cells, const ScGrid *grid, ScCell cell);

/* A bool property of a tileset: its tiles of one class are variants of the same ground. */
#define SC_PROPERTY_FILL_BY_CLASS "fill-by-class"

/* The cells that hold what @start holds, or a variant of it, and are joined to it by edges. It does
 * not leave @mask, unless that is NULL. */
ScCellSet *sc_cell_set_new_flood (const ScTileMap *map,
                                  const ScCells *cells,
                                  ScCell start,
                                  const ScCellSet *mask);

/* All cells that hold what @sample holds. */
ScCellSet *sc_cell_set_new_same (const ScCells *cells, const ScGrid *grid, ScCell sample);
