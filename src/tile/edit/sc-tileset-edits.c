#include "tile/edit/sc-tileset-edits.h"

#include "base/sc-error.h"
#include "tile/edit/sc-tile-import.h"
#include "tile/edit/sc-tileset-document.h"
#include "tile/io/sc-tile-io.h"

#include <glib/gi18n.h>

static gboolean
check_index (ScTileDocument *self, guint index, GError **error)
{
  return index < sc_tile_document_get_map (self)->tilesets->len ||
         sc_fail (error, SC_ERROR_NOT_FOUND, _ ("That tileset is no longer in the map."));
}

static gboolean
check_present (const ScTileset *tileset, GError **error)
{
  return !tileset->missing || sc_fail (error, SC_ERROR_REFUSED,
                                       _ ("The file of this tileset is missing. Locate it first."));
}

gboolean
sc_tile_document_add_tileset (ScTileDocument *self, ScTileset *tileset, GError **error)
{
  g_autoptr (ScTileMap) map = sc_tile_document_copy_map (self);

  if (sc_tileset_get_n_tiles (tileset) == 0)
    return sc_fail (error, SC_ERROR_REFUSED, _ ("The tileset “%s” has no tiles."), tileset->name);
  if (sc_tile_map_find_tileset (map, tileset) >= 0)
    return sc_fail (error, SC_ERROR_REFUSED, _ ("The map already has the tileset “%s”."),
                    tileset->name);
  if (sc_tile_map_add_tileset (map, tileset) == 0)
    return sc_fail (error, SC_ERROR_LIMIT, _ ("The map has no room for the tiles of “%s”."),
                    tileset->name);
  return sc_tile_document_apply (self, _ ("Add Tileset"), map, error);
}

typedef struct {
  ScGid first, end;
} Range;

static ScGid
clear_in_range (ScGid gid, gpointer user_data)
{
  const Range *range = user_data;

  return (gid & SC_GID_NUMBER) >= range->first && (gid & SC_GID_NUMBER) < range->end ? 0 : gid;
}

gboolean
sc_tile_document_remove_tileset (ScTileDocument *self, guint index, GError **error)
{
  if (!check_index (self, index, error))
    return FALSE;

  g_autoptr (ScTileMap) map = sc_tile_document_copy_map (self);
  Range range = { sc_tile_map_get_tileset (map, index)->first_gid,
                  index + 1 < map->tilesets->len
                    ? sc_tile_map_get_tileset (map, index + 1)->first_gid
                    : SC_GID_NUMBER + 1 };

  for (ScLayer *layer = map->root; layer != NULL; layer = sc_layer_next (layer))
    for (guint i = layer->objects != NULL ? layer->objects->len : 0; i-- > 0;)
      {
        ScGid gid = ((ScMapObject *) layer->objects->pdata[i])->gid;

        if (clear_in_range (gid, &range) != gid)
          g_ptr_array_remove_index (layer->objects, i);
      }

  sc_tile_map_remap_gids (map, clear_in_range, &range);
  g_array_remove_index (map->tilesets, index);
  return sc_tile_document_apply (self, _ ("Remove Tileset"), map, error);
}

static void
put_tileset (ScTileMap *map, guint index, ScTileset *edited)
{
  if (sc_tileset_is_built_in (edited))
    sc_file_ref_set (&edited->ref, NULL);
  sc_tile_map_replace_tileset (map, index, edited);
  sc_tile_map_make_room (map);
}

gboolean
sc_tile_document_set_tileset (
  ScTileDocument *self, const char *label, guint index, ScTileset *edited, GError **error)
{
  if (!check_index (self, index, error))
    return FALSE;
  if (!check_present (edited, error))
    return FALSE;

  g_autoptr (ScTileMap) map = sc_tile_document_copy_map (self);

  put_tileset (map, index, edited);
  return sc_tile_document_apply (self, label, map, error);
}

gboolean
sc_tile_document_embed_tileset (ScTileDocument *self, guint index, GError **error)
{
  if (!check_index (self, index, error))
    return FALSE;

  g_autoptr (ScTileset) copy =
    sc_tileset_copy (sc_tile_map_get_tileset (sc_tile_document_get_map (self), index)->tileset);

  sc_file_ref_set (&copy->ref, NULL);
  return sc_tile_document_set_tileset (self, _ ("Embed Tileset"), index, copy, error);
}

gboolean
sc_tile_document_save_tileset_as (ScTileDocument *self, guint index, GFile *file, GError **error)
{
  if (!check_index (self, index, error))
    return FALSE;

  const ScTileset *tileset =
    sc_tile_map_get_tileset (sc_tile_document_get_map (self), index)->tileset;
  g_autoptr (ScTileset) saved =
    check_present (tileset, error) && sc_tileset_save (tileset, file, NULL, error)
      ? sc_tileset_load (file, NULL, NULL, error)
      : NULL;

  return saved != NULL &&
         sc_tile_document_set_tileset (self, _ ("Use Tileset File"), index, saved, error);
}

gboolean
sc_tile_document_locate (ScTileDocument *self, const ScLink *link, GFile *file, GError **error)
{
  g_autoptr (ScTileMap) map =
    sc_tile_map_relink (sc_tile_document_get_map (self), link, file, error);

  if (map == NULL)
    return FALSE;

  sc_tile_map_make_room (map);
  return sc_tile_document_apply (self, _ ("Locate File"), map, error);
}

gboolean
sc_tile_document_repair_tileset (ScTileDocument *self,
                                 guint index,
                                 gboolean renumber,
                                 GError **error)
{
  if (!check_index (self, index, error))
    return FALSE;

  g_autoptr (ScTileMap) map = sc_tile_document_copy_map (self);
  const ScTileset *tileset = sc_tile_map_get_tileset (map, index)->tileset;
  ScDocument *owner = sc_tile_document_get_tileset_owner (self, index);
  int old_columns = tileset->stated_columns;
  int new_columns = sc_tileset_get_columns (tileset);

  if (!sc_tileset_needs_repair (tileset))
    return TRUE;

  g_autoptr (ScTileset) edited =
    renumber ? sc_tileset_renumber (tileset) : sc_tileset_copy (tileset);

  edited->stated_columns = new_columns;
  put_tileset (map, index, edited);
  if (renumber && !SC_IS_TILESET_DOCUMENT (owner))
    sc_tile_map_renumber (map, index, old_columns, new_columns);
  if (!sc_tile_document_apply (self, _ ("Repair Tile Numbers"), map, error))
    return FALSE;

  if (renumber && SC_IS_TILESET_DOCUMENT (owner))
    sc_tileset_document_announce_renumbering (SC_TILESET_DOCUMENT (owner), old_columns,
                                              new_columns);
  return TRUE;
}
