/* Shows a set of cells, such as the selection or the rover, as a wash with a line round it. */

#pragma once

#include "tile/edit/sc-cell-set.h"

#include <cairo.h>

typedef struct {
  ScArgb wash;
  ScArgb line;
  int scale_factor;
} ScHighlightStyle;

/* The user space of @cr is the grid's pixels. The cost follows the clip's size on the device,
 * however many cells lie in it. */
void sc_cell_highlight_draw (cairo_t *cr,
                             const ScGrid *grid,
                             const ScCellSet *cells,
                             const ScHighlightStyle *style);
