#include "tile/edit/sc-tileset-repair.h"

#include "tile/edit/sc-tile-import.h"

#define CUT_OFF (-1)

typedef struct {
  int old_columns, new_columns;
  ScGid first, end;
} Renumbering;

gboolean
sc_tileset_needs_repair (const ScTileset *tileset)
{
  int columns = sc_tileset_get_columns (tileset);

  return columns > 0 && tileset->image->surface != NULL && tileset->stated_columns > 0 &&
         tileset->stated_columns != columns;
}

static int
renumber_id (const Renumbering *how, int id)
{
  gint64 number = (gint64) (id / how->old_columns) * how->new_columns + id % how->old_columns;

  return id >= 0 && id % how->old_columns < how->new_columns && number < SC_GID_NUMBER
           ? (int) number
           : CUT_OFF;
}

static void
renumber_frames (const Renumbering *how, GArray *frames)
{
  for (guint i = frames->len; i-- > 0;)
    {
      ScFrame *frame = &g_array_index (frames, ScFrame, i);
      int id = renumber_id (how, (int) frame->tile);

      if (id == CUT_OFF)
        g_array_remove_index (frames, i);
      else
        frame->tile = (guint) id;
    }
}

static void
renumber_wang_set (const Renumbering *how, ScWangSet *set)
{
  set->tile = renumber_id (how, set->tile);
  for (guint i = 0; i < set->colors->len; i++)
    {
      ScWangColor *color = set->colors->pdata[i];

      color->tile = renumber_id (how, color->tile);
    }

  for (guint i = set->tiles->len; i-- > 0;)
    {
      ScWangTile *tile = &g_array_index (set->tiles, ScWangTile, i);
      int id = renumber_id (how, (int) tile->tile);

      if (id == CUT_OFF)
        g_array_remove_index (set->tiles, i);
      else
        tile->tile = (guint) id;
    }
}

ScTileset *
sc_tileset_renumber (const ScTileset *tileset)
{
  Renumbering how = { .old_columns = tileset->stated_columns,
                      .new_columns = sc_tileset_get_columns (tileset) };
  g_autoptr (ScTileset) donor = sc_tileset_copy (tileset);
  ScTileset *copy = sc_tileset_copy (tileset);

  for (guint i = 0; i < donor->tiles->len; i++)
    sc_tileset_remove_tile (copy, ((ScTile *) donor->tiles->pdata[i])->id);

  for (guint i = 0; i < donor->tiles->len; i++)
    {
      ScTile *old = donor->tiles->pdata[i];
      int id = renumber_id (&how, (int) old->id);

      if (id == CUT_OFF)
        continue;

      /* The two trade contents, so that each is still freed by its own tileset. */
      ScTile *tile = sc_tileset_ensure_tile (copy, (guint) id);
      ScTile blank = *tile;

      *tile = *old;
      *old = blank;
      tile->id = (guint) id;
      renumber_frames (&how, tile->frames);
    }

  for (guint i = 0; i < copy->wang_sets->len; i++)
    renumber_wang_set (&how, copy->wang_sets->pdata[i]);
  copy->stated_columns = how.new_columns;
  return copy;
}

static ScGid
renumber_gid (ScGid gid, gpointer user_data)
{
  const Renumbering *how = user_data;
  ScGid number = gid & SC_GID_NUMBER;

  if (number < how->first || number >= how->end)
    return gid;

  int id = renumber_id (how, (int) (number - how->first));
  return id != CUT_OFF && (ScGid) id < how->end - how->first
           ? (how->first + (ScGid) id) | (gid & SC_GID_FLAGS)
           : 0;
}

void
sc_tile_map_renumber (ScTileMap *map, guint index, int old_columns, int new_columns)
{
  sc_tile_map_make_room (map);

  Renumbering how = {
    old_columns,
    new_columns,
    sc_tile_map_get_tileset (map, index)->first_gid,
    index + 1 < map->tilesets->len ? sc_tile_map_get_tileset (map, index + 1)->first_gid
                                   : SC_GID_NUMBER,
  };

  sc_tile_map_remap_gids (map, renumber_gid, &how);
}
