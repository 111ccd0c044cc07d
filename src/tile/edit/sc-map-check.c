#include "tile/edit/sc-map-check.h"

#include "base/sc-error.h"
#include "tile/model/sc-unit.h"

#include <glib/gi18n.h>

gboolean
sc_grid_check_limits (const ScGrid *grid, GError **error)
{
  if (MIN (grid->tile_width, grid->tile_height) < 1 ||
      MAX (grid->tile_width, grid->tile_height) > SC_TILE_MAX_TILE_SIZE)
    return sc_fail (error, SC_ERROR_LIMIT, _ ("A cell must be from 1 to %d pixels each way."),
                    SC_TILE_MAX_TILE_SIZE);
  if (grid->infinite)
    return TRUE;
  if (MIN (grid->width, grid->height) < 1 || MAX (grid->width, grid->height) > SC_TILE_MAX_SIDE)
    return sc_fail (error, SC_ERROR_LIMIT, _ ("A map must be from 1 to %d cells each way."),
                    SC_TILE_MAX_SIDE);
  if ((gint64) grid->width * grid->height > (gint64) SC_TILE_MAX_LAYER_CELLS)
    return sc_fail (error, SC_ERROR_LIMIT, _ ("A map may have at most %d cells."),
                    SC_TILE_MAX_LAYER_CELLS);
  return TRUE;
}

static gboolean
check_layers (const ScTileMap *map, GError **error)
{
  const ScGrid *grid = &map->info.grid;
  gint64 n_cells = 0;
  guint n_layers = 0;

  for (const ScLayer *layer = sc_layer_next (map->root); layer != NULL;
       layer = sc_layer_next (layer))
    {
      if (++n_layers > SC_TILE_MAX_LAYERS)
        return sc_fail (error, SC_ERROR_LIMIT, _ ("A map may have at most %d layers."),
                        SC_TILE_MAX_LAYERS);
      if (sc_layer_get_depth (layer) > SC_TILE_MAX_NESTING)
        return sc_fail (error, SC_ERROR_LIMIT, _ ("Groups may be at most %d deep."),
                        SC_TILE_MAX_NESTING);
      if (layer->cells != NULL && !grid->infinite)
        n_cells += (gint64) grid->width * grid->height;
    }

  if (n_cells > (gint64) SC_TILE_MAX_CELLS)
    return sc_fail (error, SC_ERROR_LIMIT, _ ("All layers together may have at most %d cells."),
                    SC_TILE_MAX_CELLS);
  return TRUE;
}

static GPtrArray *
list_objects (const ScTileMap *map)
{
  GPtrArray *objects = g_ptr_array_new ();

  for (const ScLayer *layer = map->root; layer != NULL; layer = sc_layer_next (layer))
    if (layer->objects != NULL)
      g_ptr_array_extend (objects, layer->objects, NULL, NULL);
  return objects;
}

/* An edit to a tile's class can make units of objects that are already there. */
static gboolean
check_reclassed (const ScTileMap *live,
                 const ScTileMap *judge,
                 const GPtrArray *objects,
                 GError **error)
{
  g_autoptr (ScLayer) no_layers = sc_layer_new (SC_LAYER_GROUP, 0, "");
  ScTileMap bare = *judge;

  bare.root = no_layers;
  return sc_tile_map_count_units (judge, NULL) <= sc_tile_map_count_units (live, NULL) ||
         sc_tile_map_check_unit_caps (&bare, objects, NULL, error);
}

gboolean
sc_tile_map_check_edit (const ScTileMap *live, const ScTileMap *edited, GError **error)
{
  g_autoptr (GPtrArray) before = list_objects (live);
  g_autoptr (GPtrArray) after = list_objects (edited);
  /* The layers as they are, with the caps and the tilesets that they are about to have. */
  ScTileMap judge = *edited;

  judge.root = live->root;
  return sc_grid_check_limits (&edited->info.grid, error) && check_layers (edited, error) &&
         sc_tile_map_check_unit_caps (&judge, after, before, error) &&
         check_reclassed (live, &judge, after, error);
}
