#include "tile/art/sc-object-names.h"

#include "base/sc-text.h"
#include "tile/art/sc-art.h"
#include "tile/model/sc-unit.h"

#include <glib/gi18n.h>

static const char *const shape_names[] = {
  [SC_SHAPE_RECTANGLE] = N_ ("Rectangle"), [SC_SHAPE_ELLIPSE] = N_ ("Ellipse"),
  [SC_SHAPE_CAPSULE] = N_ ("Capsule"),     [SC_SHAPE_POINT] = N_ ("Point"),
  [SC_SHAPE_POLYGON] = N_ ("Polygon"),     [SC_SHAPE_POLYLINE] = N_ ("Polyline"),
  [SC_SHAPE_TEXT] = N_ ("Text"),
};

const char *
sc_object_get_kind_name (const ScTileMap *map, const ScMapObject *object)
{
  const char *class_name = sc_tile_map_get_object_class (map, object);
  ScTileRef tile;
  gboolean has_tile = sc_tile_map_get_object_tile (map, object, &tile);
  const char *built_in = has_tile ? sc_art_get_tile_name (&tile) : NULL;

  if (built_in != NULL &&
      g_str_equal (sc_tileset_find_tile (tile.tileset, tile.id)->class_name, class_name))
    return built_in;
  if (sc_object_is_unit (map, object))
    return _ ("Unit");
  if (*class_name != '\0')
    return class_name;
  return has_tile ? _ ("Tile") : _ (shape_names[object->shape]);
}

char *
sc_object_get_title (const ScTileMap *map, const ScMapObject *object)
{
  if (*object->name != '\0')
    return g_strdup (object->name);

  /* Translators: an object that has no name, by its kind and its id, as in "Cruiser 12". */
  return g_strdup_printf (C_ ("object", "%s %u"), sc_object_get_kind_name (map, object),
                          object->id);
}

static gboolean
matches (const ScTileMap *map, const ScLayer *layer, const ScMapObject *object, GStrv words)
{
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text, "%s\n%s %u\n%s\n%s\n%s", object->name,
                   sc_object_get_kind_name (map, object), object->id,
                   sc_tile_map_get_object_class (map, object), layer->info.name,
                   object->text != NULL ? object->text->text : "");
  for (guint i = 0; i < object->properties->len; i++)
    {
      const ScProperty *property = object->properties->pdata[i];

      g_string_append_printf (text, "\n%s %s", property->name, property->value);
    }

  g_autofree char *folded = sc_text_fold (text->str);

  for (; *words != NULL; words++)
    if (strstr (folded, *words) == NULL)
      return FALSE;
  return TRUE;
}

static void
search_layer (const ScTileMap *map, const ScLayer *layer, GStrv words, GArray *ids)
{
  for (guint i = layer->children != NULL ? layer->children->len : 0; i-- > 0;)
    search_layer (map, layer->children->pdata[i], words, ids);

  for (guint i = 0; layer->objects != NULL && i < layer->objects->len; i++)
    {
      const ScMapObject *object = layer->objects->pdata[i];

      if (*words == NULL || matches (map, layer, object, words))
        g_array_append_vals (ids, &object->id, 1);
    }
}

GArray *
sc_tile_map_search_objects (const ScTileMap *map, const char *query)
{
  g_autofree char *folded = sc_text_fold (query);
  g_auto (GStrv) words = g_strsplit (folded, " ", -1);
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (guint32));

  search_layer (map, map->root, words, ids);
  return ids;
}
