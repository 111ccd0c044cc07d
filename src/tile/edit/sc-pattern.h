/* Covering a region with a stamp: repeated side by side, or its tiles scattered at random. */

#pragma once

#include "tile/edit/sc-stamp.h"

typedef struct ScPattern ScPattern;

/* @cells are those of @stamp or of one of its layers. With @rand, which is borrowed, each cell gets
 * one of their tiles by that tile's probability. Without, the stamp's top left lies on @origin. */
ScPattern *sc_pattern_new (const ScStamp *stamp, const ScCells *cells, ScCell origin, GRand *rand);
void sc_pattern_free (ScPattern *self);

void sc_pattern_paint (const ScPattern *self, ScCells *cells, const ScCellSet *region);

void sc_cells_erase (ScCells *cells, const ScCellSet *region);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ScPattern, sc_pattern_free)
