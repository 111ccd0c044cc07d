/* Tile layers onto a raster. It keeps each tile as it has prepared it, for the layers that follow.
 */

#pragma once

#include "tile/render/sc-painter.h"
#include "tile/render/sc-raster.h"

typedef struct ScCellPainter ScCellPainter;

/* Nothing else may draw with @cr until the painter is ended. NULL if there is nothing to draw on.
 */
ScCellPainter *
sc_cell_painter_begin (cairo_t *cr, const ScTileMap *map, const ScPaintOptions *options);
void
sc_cell_painter_draw (ScCellPainter *self, const ScCells *cells, ScPoint offset, ScArgb factor);
void sc_cell_painter_end (ScCellPainter *self);

/* How far any of the map's tiles can reach beyond its cell, in pixels. */
double sc_tile_map_get_overhang (const ScTileMap *map);
