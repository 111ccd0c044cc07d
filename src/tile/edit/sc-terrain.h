/* Choosing tiles of a Wang set so that they show what was painted and fit their neighbours.
 *
 * Terrain is painted on spots: the corners and the edges of cells. In axial coordinates, the cell
 * (x, y) has its top-left corner at the spot (2x, 2y) and its middle at (2x + 1, 2y + 1). */

#pragma once

#include "tile/edit/sc-cell-set.h"
#include "tile/model/sc-tile-map.h"

typedef struct ScTerrain ScTerrain;

typedef struct {
  ScCell cell;
  ScGid gid;
} ScCellChange;

/* For the Wang set @index of @tileset, whose tiles are numbered from @first_gid. */
ScTerrain *sc_terrain_new (const ScTileset *tileset, guint index, ScGid first_gid);
void sc_terrain_free (ScTerrain *self);

/* Which kinds of spot its tiles really use, whatever type the set claims. */
gboolean sc_terrain_has_corners (const ScTerrain *self);
gboolean sc_terrain_has_edges (const ScTerrain *self);

/* The colours of a cell, with its flips counted. FALSE, and all 0, if it is no tile of the set. */
gboolean sc_terrain_get_colors (const ScTerrain *self, ScGid gid, guint8 colors[SC_WANG_N_SLOTS]);

/* The step from the middle of a cell to one of its spots. */
ScCell sc_wang_slot_get_step (ScWangSlot slot);

typedef struct {
  const ScGrid *grid;
  const ScCells *cells;
  const ScCellSet *mask; /* the cells that may change, or NULL for all */
  const GArray *spots;   /* of ScCell */
  guint8 color;          /* 0 erases */
  GRand *rand;
} ScTerrainStroke;

/* The ScCellChange that give the spots their colour. Where two terrains have no tiles between them,
 * those that lead from one to the other are put in. */
GArray *sc_terrain_paint (const ScTerrain *self, const ScTerrainStroke *stroke);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ScTerrain, sc_terrain_free)
