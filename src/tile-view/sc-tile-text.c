#include "tile-view/sc-tile-text.h"

#include "tile/art/sc-art.h"
#include "tile/model/sc-object-geometry.h"
#include "tile/model/sc-unit.h"

#include <glib/gi18n.h>

#define SEPARATOR " · "
#define HIT_TOLERANCE 1

char *
sc_describe_tileset (const ScTileset *tileset)
{
  if (*tileset->name != '\0')
    return g_strdup (tileset->name);
  if (sc_file_ref_is_set (&tileset->ref))
    return sc_file_ref_get_display_name (&tileset->ref);
  return g_strdup (_ ("Unnamed tileset"));
}

char *
sc_describe_tile (const ScTileRef *tile)
{
  const ScTile *data = sc_tileset_find_tile (tile->tileset, tile->id);
  const char *name = sc_art_get_tile_name (tile);
  g_autofree char *tileset = sc_describe_tileset (tile->tileset);

  if (name != NULL)
    return g_strdup (name);
  if (data != NULL && *data->class_name != '\0')
    return g_strdup_printf ("%s (%s %u)", data->class_name, tileset, tile->id);
  return g_strdup_printf ("%s %u", tileset, tile->id);
}

static char *
describe_object (const ScTileMap *map, const ScMapObject *object)
{
  const char *class_name = sc_tile_map_get_object_class (map, object);
  const char *detail =
    sc_object_is_unit (map, object) ? sc_unit_get_side (map, object) : class_name;
  const char *name = object->name;
  ScTileRef tile;

  if (*name == '\0' && sc_tile_map_get_object_tile (map, object, &tile) &&
      sc_art_get_tile_name (&tile) != NULL)
    name = sc_art_get_tile_name (&tile);

  g_autofree char *title =
    *name != '\0' ? g_strdup (name) : g_strdup_printf (_ ("Object %u"), object->id);

  return *detail != '\0' ? g_strdup_printf ("%s (%s)", title, detail) : g_steal_pointer (&title);
}

typedef struct {
  const ScLayer *tile_layer;
  ScTileRef tile;
  const ScMapObject *object;
} Topmost;

static void
look_in_layer (const ScTileMap *map, const ScLayer *layer, ScPoint pixel, Topmost *found)
{
  ScLayerState state = sc_layer_get_state (layer);
  ScPoint local = { pixel.x - state.offset.x, pixel.y - state.offset.y };
  ScCell cell = sc_grid_pick (&map->info.grid, local);
  ScTileRef tile;

  if (!state.visible)
    return;

  if (layer->cells != NULL &&
      sc_tile_map_resolve_gid (map, sc_cells_get (layer->cells, cell.x, cell.y), &tile))
    {
      found->tile_layer = layer;
      found->tile = tile;
    }

  for (guint i = 0; layer->objects != NULL && i < layer->objects->len; i++)
    {
      const ScMapObject *object = layer->objects->pdata[i];

      if (object->visible && sc_object_hit (map, object, local, HIT_TOLERANCE))
        found->object = object;
    }
}

char *
sc_describe_place (const ScTileMap *map, ScCell cell, ScPoint pixel, gboolean numbered)
{
  GString *text = g_string_new (NULL);
  Topmost found = { 0 };

  for (ScLayer *layer = sc_layer_next (map->root); layer != NULL; layer = sc_layer_next (layer))
    look_in_layer (map, layer, pixel, &found);

  g_string_printf (text, "%d, %d", cell.x, cell.y);

  if (!sc_grid_contains (&map->info.grid, cell))
    {
      g_string_append_printf (text, SEPARATOR "%s", _ ("Outside the map"));
    }
  else if (numbered)
    {
      g_autofree char *number = sc_grid_format_cell_number (&map->info.grid, cell);

      g_string_append_printf (text, SEPARATOR "%s", number);
    }

  if (found.object != NULL)
    {
      g_autofree char *object = describe_object (map, found.object);

      g_string_append_printf (text, SEPARATOR "%s", object);
    }

  if (found.tile_layer != NULL)
    {
      g_autofree char *tile = sc_describe_tile (&found.tile);

      g_string_append_printf (text, SEPARATOR "%s: %s", found.tile_layer->info.name, tile);
    }

  return g_string_free (text, FALSE);
}

char *
sc_describe_unit_count (const ScTileMap *map)
{
  guint count = sc_tile_map_count_units (map, NULL);
  int cap = sc_tile_map_get_max_units (map, NULL);

  if (cap == SC_NO_UNIT_LIMIT)
    return g_strdup_printf (ngettext ("%u unit", "%u units", count), count);
  return g_strdup_printf (ngettext ("%u of %d unit", "%u of %d units", cap), count, cap);
}
