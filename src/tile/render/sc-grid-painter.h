/* What is drawn over a map, on the screen and on paper. User space is the map's pixels, and only
 * the @cells that the clip touches are visited. */

#pragma once

#include "tile/model/sc-grid.h"

#include <cairo.h>

/* Adds a cell's outline to the path. */
void sc_grid_trace_cell (cairo_t *cr, const ScGrid *grid, ScCell cell);

/* Strokes each edge once, with the current source and line width. Draws nothing when cells are
 * too small on the device for lines to be told apart. */
void sc_paint_grid (cairo_t *cr, const ScGrid *grid, ScRect cells);

/* Writes each cell's number (0101 style) under its top, light on a dark rim so that it reads on any
 * terrain. Draws nothing when it would be too small to read. */
void sc_paint_cell_numbers (cairo_t *cr, const ScGrid *grid, ScRect cells);
