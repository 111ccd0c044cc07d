#include "tile/edit/sc-stamp.h"

#include "base/sc-error.h"
#include "tile/edit/sc-tile-import.h"

#include <glib/gi18n.h>
#include <string.h>

static const ScRect everywhere = { -SC_TILE_MAX_COORDINATE, -SC_TILE_MAX_COORDINATE,
                                   2 * SC_TILE_MAX_COORDINATE, 2 * SC_TILE_MAX_COORDINATE };

ScCells *
sc_cells_extract (const ScCells *cells, const ScCellSet *region)
{
  ScRect bounds = sc_cell_set_get_bounds (region);

  /* A whole block shares its chunks with the layer. */
  if (sc_cell_set_is_block (region))
    {
      ScCells *block = sc_cells_copy (cells);

      sc_cells_crop (block, bounds);
      return block;
    }

  ScCells *part = sc_cells_new ();
  g_autofree ScGid *row = g_new (ScGid, bounds.width);
  guint n_runs;
  const ScRun *runs = sc_cell_set_get_runs (region, &n_runs);

  for (guint i = 0; i < n_runs; i++)
    {
      sc_cells_get_row (cells, runs[i].x, runs[i].y, runs[i].length, row);
      sc_cells_set_row (part, runs[i].x, runs[i].y, runs[i].length, row);
    }
  return part;
}

/* Takes @cells. Without an @anchor, it is the middle. */
static ScStamp *
stamp_new (const ScTileMap *map, ScCells *cells, const ScCell *anchor)
{
  ScRect bounds = sc_cells_get_bounds (cells);
  ScCell middle = { bounds.x + bounds.width / 2, bounds.y + bounds.height / 2 };

  if (sc_rect_is_empty (bounds))
    {
      sc_cells_free (cells);
      return NULL;
    }

  ScStamp *self = g_rc_box_new (ScStamp);

  *self = (ScStamp){ sc_tile_map_new_like (map), cells, bounds, anchor != NULL ? *anchor : middle };
  return self;
}

ScStamp *
sc_stamp_new (const ScTileMap *map, const ScCells *cells, const ScCellSet *region)
{
  return stamp_new (map, region != NULL ? sc_cells_extract (cells, region) : sc_cells_copy (cells),
                    NULL);
}

ScStamp *
sc_stamp_new_block (const ScTileMap *map, const ScGid *gids, int width, int height)
{
  ScCells *cells = sc_cells_new ();

  for (int y = 0; y < height; y++, gids += width)
    sc_cells_set_row (cells, 0, y, width, gids);
  return stamp_new (map, cells, NULL);
}

ScStamp *
sc_stamp_ref (const ScStamp *self)
{
  return g_rc_box_acquire ((ScStamp *) self);
}

static void
clear_stamp (gpointer data)
{
  ScStamp *self = data;

  sc_tile_map_free (self->map);
  sc_cells_free (self->cells);
}

void
sc_stamp_unref (ScStamp *self)
{
  g_rc_box_release_full (self, clear_stamp);
}

gboolean
sc_stamp_is_single (const ScStamp *self)
{
  return self->bounds.width == 1 && self->bounds.height == 1;
}

ScTileRef
sc_stamp_get_first_tile (const ScStamp *self)
{
  ScTileRef tile = { 0 };
  int x = self->bounds.x;

  while (sc_cells_get (self->cells, x, self->bounds.y) == 0)
    x++;
  sc_tile_map_resolve_gid (self->map, sc_cells_get (self->cells, x, self->bounds.y), &tile);
  return tile;
}

ScStamp *
sc_stamp_transform (const ScStamp *self, ScTransform transform)
{
  const ScGrid *grid = &self->map->info.grid;
  ScCell origin = { 0, 0 };
  ScCellMove move = sc_cell_move_new (grid, transform, self->anchor, origin);
  ScCells *cells = sc_cells_new ();

  /* A block of squares stays centred on the pointer; hexes have no such middle, and turn about it.
   */
  sc_cell_move_copy (&move, self->cells, cells, everywhere, NULL);
  return stamp_new (self->map, cells, sc_grid_is_staggered (grid) ? &origin : NULL);
}

ScStamp *
sc_stamp_for_grid (const ScStamp *self, const ScGrid *grid)
{
  const ScGrid *own = &self->map->info.grid;

  if (memcmp (own, grid, sizeof (ScGrid)) == 0)
    return sc_stamp_ref (self);

  /* Where the other rows are the shifted ones, the same shape lies one row on. */
  gboolean steps = sc_grid_is_staggered (own) && sc_grid_is_staggered (grid) &&
                   own->stagger_index != grid->stagger_index;
  ScCell step = { steps && grid->stagger_axis == SC_STAGGER_X,
                  steps && grid->stagger_axis == SC_STAGGER_Y };
  ScCell anchor = { self->anchor.x + step.x, self->anchor.y + step.y };
  ScStamp *copy = stamp_new (self->map, sc_cells_shift (self->cells, step, everywhere), &anchor);

  copy->map->info.grid = *grid;
  return copy;
}

ScStamp *
sc_stamp_replace_tileset (const ScStamp *self, const ScTileset *old, ScTileset *replacement)
{
  ScStamp *copy = stamp_new (self->map, sc_cells_copy (self->cells), &self->anchor);

  for (guint i = 0; i < copy->map->tilesets->len; i++)
    if (sc_tile_map_get_tileset (copy->map, i)->tileset == old)
      sc_tile_map_replace_tileset (copy->map, i, replacement);
  return copy;
}

ScStamp *
sc_stamp_import (const ScStamp *self, ScTileMap *map, GError **error)
{
  g_autoptr (ScCells) cells = sc_cells_copy (self->cells);

  if (!sc_tile_map_import_cells (map, self->map, cells, error))
    return NULL;

  ScStamp *imported = stamp_new (map, g_steal_pointer (&cells), &self->anchor);

  if (imported == NULL)
    sc_fail (error, SC_ERROR_REFUSED, _ ("These tiles belong to no tileset. Choose others."));
  return imported;
}
