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

  ScStamp *self = g_atomic_rc_box_new (ScStamp);

  *self = (ScStamp){ sc_tile_map_new_like (map), cells, bounds, anchor != NULL ? *anchor : middle };
  return self;
}

ScStamp *
sc_stamp_new (const ScTileMap *map, const ScCells *cells, const ScCellSet *region)
{
  return stamp_new (map, region != NULL ? sc_cells_extract (cells, region) : sc_cells_copy (cells),
                    NULL);
}

/* Takes @cells. */
static void
add_layer (ScStamp *self, const ScLayer *model, ScCells *cells)
{
  ScLayer *layer = sc_layer_new (SC_LAYER_TILES, model->id, model->info.name);

  sc_cells_free (layer->cells);
  layer->cells = cells;
  sc_layer_insert (self->map->root, -1, layer);
}

ScStamp *
sc_stamp_new_layered (const ScTileMap *map, const GPtrArray *layers, const ScCellSet *region)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new_with_free_func ((GDestroyNotify) sc_cells_free);
  ScCells *topmost = sc_cells_new ();

  for (guint i = 0; i < layers->len; i++)
    {
      const ScCells *cells = ((const ScLayer *) layers->pdata[i])->cells;

      g_ptr_array_add (parts,
                       region != NULL ? sc_cells_extract (cells, region) : sc_cells_copy (cells));
      sc_cells_overlay (topmost, parts->pdata[i]);
    }

  ScStamp *self = stamp_new (map, topmost, NULL);

  for (guint i = 0; self != NULL && i < layers->len; i++)
    if (!sc_rect_is_empty (sc_cells_get_bounds (parts->pdata[i])))
      add_layer (self, layers->pdata[i], sc_cells_copy (parts->pdata[i]));
  return self;
}

typedef ScCells *(*DeriveFunc) (const ScCells *cells, gpointer user_data);

/* A stamp of what @func makes of the cells of @self, and of those of each of its layers. */
static ScStamp *
derive (const ScStamp *self,
        const ScTileMap *map,
        DeriveFunc func,
        gpointer user_data,
        const ScCell *anchor)
{
  ScStamp *derived = stamp_new (map, func (self->cells, user_data), anchor);

  for (const ScLayer *layer = sc_layer_next (self->map->root); layer != NULL && derived != NULL;
       layer = sc_layer_next (layer))
    add_layer (derived, layer, func (layer->cells, user_data));
  return derived;
}

static ScCells *
keep_cells (const ScCells *cells, gpointer user_data)
{
  return sc_cells_copy (cells);
}

static ScCells *
shift_cells (const ScCells *cells, gpointer step)
{
  return sc_cells_shift (cells, *(ScCell *) step, everywhere);
}

static ScCells *
move_cells (const ScCells *cells, gpointer move)
{
  ScCells *moved = sc_cells_new ();

  sc_cell_move_copy (move, cells, moved, everywhere, NULL);
  return moved;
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
  return g_atomic_rc_box_acquire ((ScStamp *) self);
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
  g_atomic_rc_box_release_full (self, clear_stamp);
}

gboolean
sc_stamp_is_layered (const ScStamp *self)
{
  return self->map->root->children->len > 0;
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

  /* A block of squares stays centred on the pointer. Hexes have no middle, and turn about it. */
  return derive (self, self->map, move_cells, &move, sc_grid_is_staggered (grid) ? &origin : NULL);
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
  ScStamp *copy = derive (self, self->map, shift_cells, &step, &anchor);

  copy->map->info.grid = *grid;
  return copy;
}

ScStamp *
sc_stamp_replace_tileset (const ScStamp *self, const ScTileset *old, ScTileset *replacement)
{
  ScStamp *copy = derive (self, self->map, keep_cells, NULL, &self->anchor);

  for (guint i = 0; i < copy->map->tilesets->len; i++)
    if (sc_tile_map_get_tileset (copy->map, i)->tileset == old)
      sc_tile_map_replace_tileset (copy->map, i, replacement);
  return copy;
}

ScStamp *
sc_stamp_import (const ScStamp *self, ScTileMap *map, GError **error)
{
  g_autoptr (ScStamp) copy = derive (self, self->map, keep_cells, NULL, &self->anchor);

  for (const ScLayer *layer = copy->map->root; layer != NULL; layer = sc_layer_next (layer))
    if (!sc_tile_map_import_cells (map, self->map, layer->cells ?: copy->cells, error))
      return NULL;

  ScStamp *imported = derive (copy, map, keep_cells, NULL, &self->anchor);

  if (imported == NULL)
    sc_fail (error, SC_ERROR_REFUSED, _ ("These tiles belong to no tileset. Choose others."));
  return imported;
}
