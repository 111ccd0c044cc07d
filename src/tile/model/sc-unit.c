#include "tile/model/sc-unit.h"

#include "base/sc-error.h"
#include "tile/model/sc-object-geometry.h"

#include <glib/gi18n.h>

#define N_DEFAULT_SIDES 4
#define NO_SIDE_COLOR 0xffa0a0a0u

/* Both spellings of a name give its colour, so a map keeps its look in another language. */
static const struct {
  const char *name;
  ScArgb color;
} palette[] = {
  { N_ ("Red"), 0xffe5484du },    { N_ ("Blue"), 0xff3e8ef7u },   { N_ ("Green"), 0xff3fb950u },
  { N_ ("Yellow"), 0xfff2c230u }, { N_ ("Purple"), 0xffa371f7u }, { N_ ("Orange"), 0xfff7862fu },
  { N_ ("Cyan"), 0xff2fc6d0u },   { N_ ("Pink"), 0xfff778bau },
};

ScMapObject *
sc_unit_new (const ScTileMap *map, ScGid gid, ScCell cell, const char *side, int facing)
{
  ScMapObject *unit = sc_map_object_new (SC_SHAPE_RECTANGLE);

  unit->gid = gid;
  sc_replace_string (&unit->class_name, SC_UNIT_CLASS);
  sc_properties_set_int (unit->properties, SC_PROPERTY_FACING, facing);
  sc_properties_set_string (unit->properties, SC_PROPERTY_SIDE, side);
  sc_object_fit_cell (map, unit);
  sc_object_set_center (map, unit, sc_grid_get_cell_center (&map->info.grid, cell));
  return unit;
}

gboolean
sc_object_is_unit (const ScTileMap *map, const ScMapObject *object)
{
  ScTileRef tile;

  return sc_tile_map_get_object_tile (map, object, &tile) &&
         g_ascii_strcasecmp (sc_tile_map_get_object_class (map, object), SC_UNIT_CLASS) == 0;
}

const char *
sc_unit_get_side (const ScTileMap *map, const ScMapObject *unit)
{
  return sc_properties_get_string (sc_tile_map_get_object_properties (map, unit, SC_PROPERTY_SIDE),
                                   SC_PROPERTY_SIDE, "");
}

double
sc_unit_get_facing (const ScTileMap *map, const ScMapObject *unit)
{
  const ScProperties *properties =
    sc_tile_map_get_object_properties (map, unit, SC_PROPERTY_FACING);

  return fmod (fmod (sc_properties_get_double (properties, SC_PROPERTY_FACING, 0), 360) + 360, 360);
}

static int
get_count (const ScTileMap *map, const ScMapObject *unit, const char *name)
{
  return sc_properties_get_int (sc_tile_map_get_object_properties (map, unit, name), name, 0);
}

int
sc_unit_get_points (const ScTileMap *map, const ScMapObject *unit)
{
  return get_count (map, unit, SC_PROPERTY_POINTS);
}

int
sc_unit_get_damage (const ScTileMap *map, const ScMapObject *unit)
{
  return get_count (map, unit, SC_PROPERTY_DAMAGE);
}

/* Returns how many of @objects are units of @side, and adds them to @units if that is given. */
static guint
select_units (const ScTileMap *map, const GPtrArray *objects, const char *side, GPtrArray *units)
{
  guint count = 0;

  for (guint i = 0; objects != NULL && i < objects->len; i++)
    {
      ScMapObject *object = objects->pdata[i];

      if (!sc_object_is_unit (map, object) ||
          (side != NULL && !g_str_equal (side, sc_unit_get_side (map, object))))
        continue;
      count++;
      if (units != NULL)
        g_ptr_array_add (units, object);
    }
  return count;
}

GPtrArray *
sc_tile_map_list_units (const ScTileMap *map, const char *side)
{
  GPtrArray *units = g_ptr_array_new ();

  for (const ScLayer *layer = map->root; layer != NULL; layer = sc_layer_next (layer))
    select_units (map, layer->objects, side, units);
  return units;
}

guint
sc_tile_map_count_units (const ScTileMap *map, const char *side)
{
  g_autoptr (GPtrArray) units = sc_tile_map_list_units (map, side);

  return units->len;
}

int
sc_tile_map_get_max_units (const ScTileMap *map, const char *side)
{
  g_autofree char *name =
    side != NULL ? g_strconcat (SC_PROPERTY_MAX_UNITS_PREFIX, side, NULL) : NULL;
  int cap =
    sc_properties_get_int (map->info.properties, name ?: SC_PROPERTY_MAX_UNITS, SC_NO_UNIT_LIMIT);

  return MAX (cap, SC_NO_UNIT_LIMIT);
}

static gboolean
check_cap (const ScTileMap *map,
           const GPtrArray *added,
           const GPtrArray *removed,
           const char *side,
           GError **error)
{
  int cap = sc_tile_map_get_max_units (map, side);

  if (cap == SC_NO_UNIT_LIMIT)
    return TRUE;

  int growth =
    (int) select_units (map, added, side, NULL) - (int) select_units (map, removed, side, NULL);

  if (growth <= 0 || (int) sc_tile_map_count_units (map, side) + growth <= cap)
    return TRUE;
  if (side == NULL)
    return sc_fail (error, SC_ERROR_REFUSED,
                    ngettext ("No room for more units: this map allows %d unit",
                              "No room for more units: this map allows %d units", cap),
                    cap);
  return sc_fail (error, SC_ERROR_REFUSED,
                  ngettext ("No room for more units: “%s” is allowed %d unit",
                            "No room for more units: “%s” is allowed %d units", cap),
                  side, cap);
}

/* The side that a map's property is about, or NULL. */
static const char *
get_property_side (const ScProperty *property, const char *prefix)
{
  return g_str_has_prefix (property->name, prefix) ? property->name + strlen (prefix) : NULL;
}

gboolean
sc_tile_map_check_unit_caps (const ScTileMap *map,
                             const GPtrArray *added,
                             const GPtrArray *removed,
                             GError **error)
{
  for (guint i = 0; i < map->info.properties->len; i++)
    {
      const char *side =
        get_property_side (map->info.properties->pdata[i], SC_PROPERTY_MAX_UNITS_PREFIX);

      if (side != NULL && !check_cap (map, added, removed, side, error))
        return FALSE;
    }
  return check_cap (map, added, removed, NULL, error);
}

static void
add_side (GStrvBuilder *sides, GHashTable *seen, const char *side)
{
  if (side != NULL && *side != '\0' && g_hash_table_add (seen, (gpointer) side))
    g_strv_builder_add (sides, side);
}

GStrv
sc_tile_map_list_sides (const ScTileMap *map, gboolean with_defaults)
{
  g_autoptr (GStrvBuilder) sides = g_strv_builder_new ();
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) units = sc_tile_map_list_units (map, NULL);
  const ScProperties *properties = map->info.properties;

  for (guint i = 0; i < properties->len; i++)
    add_side (sides, seen, get_property_side (properties->pdata[i], SC_PROPERTY_SIDE_COLOR_PREFIX));
  for (guint i = 0; i < properties->len; i++)
    add_side (sides, seen, get_property_side (properties->pdata[i], SC_PROPERTY_MAX_UNITS_PREFIX));
  for (guint i = 0; i < units->len; i++)
    add_side (sides, seen, sc_unit_get_side (map, units->pdata[i]));
  for (guint i = 0; with_defaults && g_hash_table_size (seen) < N_DEFAULT_SIDES; i++)
    add_side (sides, seen, _ (palette[i].name));
  return g_strv_builder_end (sides);
}

ScArgb
sc_tile_map_get_side_color (const ScTileMap *map, const char *side)
{
  g_autofree char *name = g_strconcat (SC_PROPERTY_SIDE_COLOR_PREFIX, side, NULL);
  ScArgb color = sc_properties_get_color (map->info.properties, name, 0);
  guint64 number;

  if (color != 0)
    return color;
  if (*side == '\0')
    return NO_SIDE_COLOR;
  for (guint i = 0; i < G_N_ELEMENTS (palette); i++)
    if (g_ascii_strcasecmp (side, palette[i].name) == 0 || g_str_equal (side, _ (palette[i].name)))
      return palette[i].color;
  if (!g_ascii_string_to_unsigned (side, 10, 0, G_MAXUINT, &number, NULL))
    number = g_str_hash (side);
  return palette[(number - 1) % G_N_ELEMENTS (palette)].color;
}

void
sc_map_info_set_side_color (ScMapInfo *info, const char *side, ScArgb color)
{
  g_autofree char *name = g_strconcat (SC_PROPERTY_SIDE_COLOR_PREFIX, side, NULL);

  sc_properties_set_color (info->properties, name, color);
}
