/* Moving, mirroring and turning arrangements of cells so that they keep their shape on any grid. */

#pragma once

#include "tile/edit/sc-cell-set.h"
#include "tile/model/sc-cells.h"

/* As seen on the screen. A turn is 60 degrees on hexes, and 90 elsewhere. */
typedef enum {
  SC_TRANSFORM_NONE,
  SC_TRANSFORM_FLIP_HORIZONTALLY,
  SC_TRANSFORM_FLIP_VERTICALLY,
  SC_TRANSFORM_TURN_RIGHT,
  SC_TRANSFORM_TURN_LEFT,
} ScTransform;

/* Transforms about one cell, and then takes that cell to another. */
typedef struct {
  ScGrid grid;
  ScTransform transform;
  ScCell from, to;       /* axial */
  ScCell x_axis, y_axis; /* what becomes of the axial steps (1, 0) and (0, 1) */
} ScCellMove;

ScCellMove sc_cell_move_new (const ScGrid *grid, ScTransform transform, ScCell from, ScCell to);
/* Transforms the block @area and leaves it, as nearly as the grid allows, where it is. */
ScCellMove sc_cell_move_new_in_place (const ScGrid *grid, ScTransform transform, ScRect area);

ScCell sc_cell_move_apply (const ScCellMove *self, ScCell cell);
ScCellSet *sc_cell_move_apply_to_set (const ScCellMove *self, const ScCellSet *set);

/* Writes the moved tiles of @source over @target, but only inside @clip, and inside @mask unless
 * that is NULL. Empty cells write nothing. Returns the area written to. */
ScRect sc_cell_move_copy (const ScCellMove *self,
                          const ScCells *source,
                          ScCells *target,
                          ScRect clip,
                          const ScCellSet *mask);

ScGid sc_transform_gid (ScTransform transform, const ScGrid *grid, ScGid gid);
/* A heading in degrees clockwise from straight up. The result is from 0 up to 360. */
double sc_transform_angle (ScTransform transform, const ScGrid *grid, double angle);
/* For the Undo menu. */
const char *sc_transform_get_label (ScTransform transform);

/* An axial step, in pixels. */
ScPoint sc_grid_get_step (const ScGrid *grid, ScCell step);

/* The cells that may hold a tile: those of a finite map, or all within the limits. */
ScRect sc_grid_get_extent (const ScGrid *grid);
