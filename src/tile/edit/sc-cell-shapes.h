/* The sets of cells that the brush and the shape tools paint. */

#pragma once

#include "tile/edit/sc-cell-set.h"

/* The ScCell from @from to @to, both included, each one move from the last. */
GArray *sc_cell_line (const ScGrid *grid, ScCell from, ScCell to);

/* What a brush of @size covers on its way along that line: a square, or a hexagon of hexes. */
ScCellSet *sc_cell_set_new_stroke (const ScGrid *grid, ScCell from, ScCell to, int size);

ScCellSet *sc_cell_set_new_ellipse (ScRect area);
