#include "tile/io/sc-json-schema.h"

const ScJsonChildren sc_json_children[] = {
  { "map", "editorsettings", "editorsettings", SC_JSON_NESTED },
  { "map", "tilesets", "tileset", SC_JSON_LIST, .always = TRUE },
  { "map", "layers", NULL, SC_JSON_LIST, .always = TRUE },
  { "group", "layers", NULL, SC_JSON_LIST, .always = TRUE },
  { "objectgroup", "objects", "object", SC_JSON_LIST, .always = TRUE },
  { "editorsettings", "chunksize", "chunksize", SC_JSON_NESTED },
  { "editorsettings", "export", "export", SC_JSON_NESTED },
  { "template", "tileset", "tileset", SC_JSON_NESTED },
  { "template", "object", "object", SC_JSON_NESTED },
  { "tileset", "editorsettings", "editorsettings", SC_JSON_NESTED },
  { "tileset", "tileoffset", "tileoffset", SC_JSON_NESTED },
  { "tileset", "grid", "grid", SC_JSON_NESTED },
  { "tileset", "transformations", "transformations", SC_JSON_NESTED },
  { "tileset", "terrains", "terrain", SC_JSON_LIST, "terraintypes" },
  { "tileset", "tiles", "tile", SC_JSON_LIST },
  { "tileset", "wangsets", "wangset", SC_JSON_LIST, "wangsets" },
  { "tile", "objectgroup", "objectgroup", SC_JSON_NESTED },
  { "tile", "animation", "frame", SC_JSON_LIST, "animation" },
  { "wangset", "colors", "wangcolor", SC_JSON_LIST, .always = TRUE },
  { "wangset", "edgecolors", "wangedgecolor", SC_JSON_LIST },
  { "wangset", "cornercolors", "wangcornercolor", SC_JSON_LIST },
  { "wangset", "wangtiles", "wangtile", SC_JSON_LIST, .always = TRUE },
  { "object", "ellipse", "ellipse", SC_JSON_FLAG },
  { "object", "capsule", "capsule", SC_JSON_FLAG },
  { "object", "point", "point", SC_JSON_FLAG },
  { "object", "polygon", "polygon", SC_JSON_POINTS },
  { "object", "polyline", "polyline", SC_JSON_POINTS },
  { "object", "text", "text", SC_JSON_NESTED },
  { NULL },
};

/* A NULL tag is any layer. */
const ScJsonDefault sc_json_defaults[] = {
  { "map", "infinite", "0" },
  { "map", "renderorder", "right-down" },
  { NULL, "name", "" },
  { NULL, "opacity", "1" },
  { NULL, "visible", "1" },
  { NULL, "x", "0" },
  { NULL, "y", "0" },
  { "objectgroup", "draworder", "topdown" },
  { "object", "name", "" },
  { "object", "type", "" },
  { "object", "width", "0" },
  { "object", "height", "0" },
  { "object", "rotation", "0" },
  { "object", "visible", "1" },
  { "tileset", "margin", "0" },
  { "tileset", "spacing", "0" },
  { "wangset", "tile", "-1" },
  { "wangcolor", "tile", "-1" },
  { "wangcolor", "probability", "1" },
  { NULL },
};

const char *const sc_json_image_members[][2] = {
  { "source", "image" },
  { "width", "imagewidth" },
  { "height", "imageheight" },
  { "trans", "transparentcolor" },
  { NULL },
};

static const char *const numbers[] = {
  "id",
  "x",
  "y",
  "width",
  "height",
  "gid",
  "rotation",
  "opacity",
  "tilewidth",
  "tileheight",
  "firstgid",
  "tilecount",
  "columns",
  "margin",
  "spacing",
  "probability",
  "tileid",
  "duration",
  "tile",
  "offsetx",
  "offsety",
  "parallaxx",
  "parallaxy",
  "parallaxoriginx",
  "parallaxoriginy",
  "hexsidelength",
  "skewx",
  "skewy",
  "compressionlevel",
  "nextlayerid",
  "nextobjectid",
  "pixelsize",
  "imagewidth",
  "imageheight",
  NULL,
};

static const char *const booleans[] = {
  "visible", "locked", "infinite", "repeatx",   "repeaty",
  "hflip",   "vflip",  "dflip",    "rotate",    "preferuntransformed",
  "wrap",    "bold",   "italic",   "underline", "strikeout",
  "kerning", NULL,
};

static const char *const layer_types[][2] = {
  { "layer", "tilelayer" },
  { "objectgroup", "objectgroup" },
  { "imagelayer", "imagelayer" },
  { "group", "group" },
};

ScJsonType
sc_json_get_attribute_type (const char *name)
{
  if (g_strv_contains (numbers, name))
    return SC_JSON_NUMBER;
  return g_strv_contains (booleans, name) ? SC_JSON_BOOLEAN : SC_JSON_STRING;
}

gboolean
sc_json_default_applies (const ScJsonDefault *row, const ScElement *element)
{
  if (row->tag == NULL)
    return sc_json_get_layer_type (element) != NULL;
  return sc_element_is (element, row->tag) && sc_element_get (element, "template") == NULL &&
         sc_element_get (element, "source") == NULL;
}

const char *
sc_json_get_layer_type (const ScElement *element)
{
  for (guint i = 0; i < G_N_ELEMENTS (layer_types); i++)
    if (sc_element_is (element, layer_types[i][0]))
      return layer_types[i][1];
  return NULL;
}

const char *
sc_json_get_layer_tag (const char *type)
{
  for (guint i = 0; i < G_N_ELEMENTS (layer_types); i++)
    if (g_strcmp0 (type, layer_types[i][1]) == 0)
      return layer_types[i][0];
  return NULL;
}
