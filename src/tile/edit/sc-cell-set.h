/* A set of cells, such as a selection or the area of a fill. It is kept as runs along rows, so its
 * cost follows its outline and not its area. */

#pragma once

#include "tile/model/sc-grid.h"

typedef struct {
  int x, y, length;
} ScRun;

typedef enum {
  SC_SET_REPLACE,
  SC_SET_ADD,
  SC_SET_SUBTRACT,
  SC_SET_INTERSECT,
} ScSetOperation;

typedef struct ScCellSet ScCellSet;

ScCellSet *sc_cell_set_new (void);
ScCellSet *sc_cell_set_new_rect (ScRect area);
/* Takes an array of ScRun, in any order, which may overlap. */
ScCellSet *sc_cell_set_new_from_runs (GArray *runs);
/* A set never changes once it is made. */
ScCellSet *sc_cell_set_ref (const ScCellSet *self);
void sc_cell_set_unref (ScCellSet *self);

ScCellSet *
sc_cell_set_combine (const ScCellSet *self, ScSetOperation operation, const ScCellSet *other);
ScCellSet *sc_cell_set_clip (const ScCellSet *self, ScRect area);

gboolean sc_cell_set_is_empty (const ScCellSet *self);
gboolean sc_cell_set_is_block (const ScCellSet *self); /* a whole rectangle, and not empty */
gboolean sc_cell_set_contains (const ScCellSet *self, ScCell cell);
guint64 sc_cell_set_get_size (const ScCellSet *self);
ScRect sc_cell_set_get_bounds (const ScCellSet *self);

/* The runs of all rows, or of @n_rows from @y, in reading order. They never touch. */
const ScRun *sc_cell_set_get_runs (const ScCellSet *self, guint *n_runs);
const ScRun *sc_cell_set_get_rows (const ScCellSet *self, int y, int n_rows, guint *n_runs);

/* The edges between the set and the cells outside it, as pairs of ScPoint in pixels. Only the cells
 * in @area are looked at. */
GArray *sc_cell_set_get_outline (const ScCellSet *self, const ScGrid *grid, ScRect area);

/* For building the argument of sc_cell_set_new_from_runs(). Lengthens the last run if it can. */
GArray *sc_runs_new (void);
void sc_runs_add (GArray *runs, int x, int y, int length);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ScCellSet, sc_cell_set_unref)
