#include "tile/io/sc-tile-check.h"

#include "tile/model/sc-element.h"
#include "tile/model/sc-unit.h"

#include <glib/gi18n.h>

static guint
get_line (const ScElement *source)
{
  return source != NULL ? source->line : 0;
}

/* A tileset or image that is missing has been reported already, and lacks nothing that we know of.
 */
static gboolean
is_lacking (const ScTileMap *map, ScGid gid, ScTileRef *tile)
{
  return sc_tile_map_resolve_gid (map, gid, tile) && !tile->tileset->missing &&
         (tile->tileset->image == NULL || tile->tileset->image->surface != NULL) &&
         !sc_tileset_has_tile (tile->tileset, tile->id);
}

static gboolean
find_lacking_tile (const ScTileMap *map, const ScLayer *layer, ScTileRef *tile)
{
  g_autoptr (GArray) chunks = layer->cells != NULL ? sc_cells_list_chunks (layer->cells) : NULL;

  for (guint i = 0; chunks != NULL && i < chunks->len; i++)
    {
      ScCell origin = g_array_index (chunks, ScCell, i);
      const ScGid *gids = sc_cells_peek_chunk (layer->cells, origin.x, origin.y);

      for (int j = 0; j < SC_CHUNK_SIZE * SC_CHUNK_SIZE; j++)
        if (is_lacking (map, gids[j], tile))
          return TRUE;
    }
  for (guint i = 0; layer->objects != NULL && i < layer->objects->len; i++)
    if (is_lacking (map, ((const ScMapObject *) layer->objects->pdata[i])->gid, tile))
      return TRUE;
  return FALSE;
}

static void
check_cap (const ScTileMap *map, const char *side, const char *label, ScDiagnostics *diagnostics)
{
  int cap = sc_tile_map_get_max_units (map, side);
  int count = cap != SC_NO_UNIT_LIMIT ? (int) sc_tile_map_count_units (map, side) : cap;

  if (count > cap && side == NULL)
    sc_diagnostics_add (
      diagnostics, SC_SEVERITY_WARNING, label, 0,
      ngettext ("The map has %d unit, but allows %d", "The map has %d units, but allows %d", count),
      count, cap);
  else if (count > cap)
    sc_diagnostics_add (diagnostics, SC_SEVERITY_WARNING, label, 0,
                        ngettext ("“%s” has %d unit, but is allowed %d",
                                  "“%s” has %d units, but is allowed %d", count),
                        side, count, cap);
}

void
sc_tile_map_check (const ScTileMap *map, const char *label, ScDiagnostics *diagnostics)
{
  g_auto (GStrv) sides = sc_tile_map_list_sides (map, FALSE);
  ScTileRef tile;

  for (guint i = 0; i < map->tilesets->len; i++)
    {
      const ScMapTileset *entry = sc_tile_map_get_tileset (map, i);
      const ScTileset *tileset = entry->tileset;
      int columns = sc_tileset_get_columns (tileset);

      if (tileset->stated_columns != 0 && tileset->stated_columns != columns &&
          tileset->image->surface != NULL)
        sc_diagnostics_add (diagnostics, SC_SEVERITY_WARNING, label, get_line (entry->source),
                            _ ("The image of “%s” has changed width, so tiles may show the wrong "
                               "art (columns: %d, then %d)"),
                            tileset->name, tileset->stated_columns, columns);
    }

  for (const ScLayer *layer = map->root; layer != NULL; layer = sc_layer_next (layer))
    if (find_lacking_tile (map, layer, &tile))
      sc_diagnostics_add (diagnostics, SC_SEVERITY_WARNING, label, get_line (layer->source),
                          _ ("Layer “%s” uses tile %u, which “%s” does not have"), layer->info.name,
                          tile.id, tile.tileset->name);

  check_cap (map, NULL, label, diagnostics);
  for (char **side = sides; *side != NULL; side++)
    check_cap (map, *side, label, diagnostics);
}
