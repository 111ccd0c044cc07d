#include "tile/edit/sc-layer-edits.h"

#include "base/sc-error.h"
#include "tile/edit/sc-object-edits.h"

#include <glib/gi18n.h>

gboolean
sc_layer_check_editable (const ScLayer *layer, GError **error)
{
  ScLayerState state = sc_layer_get_state (layer);

  if (state.locked)
    return sc_fail (error, SC_ERROR_REFUSED, _ ("The layer “%s” is locked."), layer->info.name);
  if (!state.visible)
    return sc_fail (error, SC_ERROR_REFUSED, _ ("The layer “%s” is hidden."), layer->info.name);
  return TRUE;
}

ScLayer *
sc_tile_map_require_layer (const ScTileMap *map, guint id, GError **error)
{
  ScLayer *layer = id != 0 ? sc_tile_map_find_layer (map, id) : NULL;

  if (layer == NULL)
    sc_fail (error, SC_ERROR_NOT_FOUND, _ ("That layer is no longer in the map."));
  return layer;
}

static gboolean
has_layer_named (const ScTileMap *map, const char *name)
{
  for (const ScLayer *layer = sc_layer_next (map->root); layer != NULL;
       layer = sc_layer_next (layer))
    if (g_str_equal (layer->info.name, name))
      return TRUE;
  return FALSE;
}

static char *
format_name (ScLayerKind kind, guint number)
{
  switch (kind)
    {
    case SC_LAYER_TILES:
      return g_strdup_printf (_ ("Tile Layer %u"), number);
    case SC_LAYER_OBJECTS:
      return g_strdup_printf (_ ("Object Layer %u"), number);
    case SC_LAYER_IMAGE:
      return g_strdup_printf (_ ("Image Layer %u"), number);
    case SC_LAYER_GROUP:
    default:
      return g_strdup_printf (_ ("Group %u"), number);
    }
}

/* A new tile layer is written as the map's others are. */
static ScLayer *
make_layer (ScTileMap *map, ScLayerKind kind)
{
  g_autofree char *name = NULL;

  for (guint number = 1; name == NULL || has_layer_named (map, name); number++)
    {
      g_free (name);
      name = format_name (kind, number);
    }

  ScLayer *layer = sc_layer_new (kind, sc_tile_map_take_layer_id (map), name);

  for (const ScLayer *other = map->root; other != NULL; other = sc_layer_next (other))
    if (other->kind == SC_LAYER_TILES && kind == SC_LAYER_TILES)
      layer->info.format = other->info.format;
  return layer;
}

static void
insert_above (const ScLayer *below, ScLayer *layer)
{
  sc_layer_insert (below->parent, (int) sc_layer_get_index (below) + 1, layer);
}

gboolean
sc_tile_editor_apply_and_choose (
  ScTileEditor *self, const char *label, const ScTileMap *map, guint id, GError **error)
{
  if (!sc_tile_document_apply (sc_tile_editor_get_document (self), label, map, error))
    return FALSE;

  sc_tile_editor_set_layer (self, id);
  return TRUE;
}

ScLayer *
sc_tile_map_insert_layer (ScTileMap *map, ScLayerKind kind, guint below)
{
  const ScLayer *neighbour = sc_tile_map_require_layer (map, below, NULL);
  ScLayer *layer = make_layer (map, kind);

  if (neighbour != NULL)
    insert_above (neighbour, layer);
  else
    sc_layer_insert (map->root, -1, layer);
  return layer;
}

gboolean
sc_tile_editor_add_layer (ScTileEditor *self, ScLayerKind kind, GError **error)
{
  g_autoptr (ScTileMap) map = sc_tile_map_copy (sc_tile_editor_get_map (self));
  const ScLayer *current = sc_tile_editor_get_layer (self);
  const ScLayer *layer = sc_tile_map_insert_layer (map, kind, current != NULL ? current->id : 0);

  return sc_tile_editor_apply_and_choose (self, _ ("Add Layer"), map, layer->id, error);
}

static void
renew_ids (ScTileMap *map, ScLayer *layer, GPtrArray *objects)
{
  layer->id = sc_tile_map_take_layer_id (map);
  layer->assigned_id = 0;
  for (guint i = 0; layer->objects != NULL && i < layer->objects->len; i++)
    g_ptr_array_add (objects,
                     sc_object_place_edit (&(ScObjectPlace){ layer, i, layer->objects->pdata[i] }));
  for (guint i = 0; layer->children != NULL && i < layer->children->len; i++)
    renew_ids (map, layer->children->pdata[i], objects);
}

gboolean
sc_tile_editor_duplicate_layer (ScTileEditor *self, guint id, GError **error)
{
  g_autoptr (ScTileMap) map = sc_tile_map_copy (sc_tile_editor_get_map (self));
  g_autoptr (GPtrArray) objects = g_ptr_array_new ();
  const ScLayer *original = sc_tile_map_require_layer (map, id, error);

  if (original == NULL)
    return FALSE;

  ScLayer *copy = sc_layer_copy (original);
  g_autofree char *name = g_strdup_printf (_ ("Copy of %s"), original->info.name);

  sc_replace_string (&copy->info.name, name);
  renew_ids (map, copy, objects);
  sc_tile_map_renew_object_ids (map, objects);
  insert_above (original, copy);
  return sc_tile_editor_apply_and_choose (self, _ ("Duplicate Layer"), map, copy->id, error);
}

gboolean
sc_tile_editor_group_layer (ScTileEditor *self, guint id, GError **error)
{
  g_autoptr (ScTileMap) map = sc_tile_map_copy (sc_tile_editor_get_map (self));
  ScLayer *layer = sc_tile_map_require_layer (map, id, error);

  if (layer == NULL)
    return FALSE;

  ScLayer *group = sc_tile_map_insert_layer (map, SC_LAYER_GROUP, id);

  sc_layer_insert (group, -1, sc_layer_steal (layer));
  return sc_tile_editor_apply_and_choose (self, _ ("Group Layer"), map, group->id, error);
}

gboolean
sc_tile_document_ungroup_layer (ScTileDocument *self, guint id, GError **error)
{
  g_autoptr (ScTileMap) map = sc_tile_document_copy_map (self);
  ScLayer *group = sc_tile_map_require_layer (map, id, error);

  if (group == NULL)
    return FALSE;
  if (group->kind != SC_LAYER_GROUP)
    return sc_fail (error, SC_ERROR_REFUSED, _ ("The layer “%s” is not a group."),
                    group->info.name);

  /* What the group did to its layers they now do themselves, so that no secret comes to light. */
  while (group->children->len > 0)
    {
      ScLayer *child = sc_layer_steal (group->children->pdata[group->children->len - 1]);

      child->info.offset.x += group->info.offset.x;
      child->info.offset.y += group->info.offset.y;
      child->info.opacity *= group->info.opacity;
      child->info.visible &= group->info.visible;
      child->info.locked |= group->info.locked;
      if (sc_properties_get_bool (group->info.properties, SC_PROPERTY_REFEREE_ONLY, FALSE))
        sc_properties_set_bool (child->info.properties, SC_PROPERTY_REFEREE_ONLY, TRUE);
      insert_above (group, child);
    }
  sc_layer_free (sc_layer_steal (group));
  return sc_tile_document_apply (self, _ ("Ungroup Layers"), map, error);
}

gboolean
sc_tile_document_remove_layer (ScTileDocument *self, guint id, GError **error)
{
  g_autoptr (ScTileMap) map = sc_tile_document_copy_map (self);
  ScLayer *layer = sc_tile_map_require_layer (map, id, error);

  if (layer == NULL)
    return FALSE;

  sc_layer_free (sc_layer_steal (layer));
  return sc_tile_document_apply (self, _ ("Remove Layer"), map, error);
}

/* The layer below, or else the one above, or else the group. */
static guint
find_heir (const ScLayer *layer)
{
  const GPtrArray *siblings = layer->parent->children;
  guint index = sc_layer_get_index (layer);
  const ScLayer *heir =
    siblings->len > 1 ? siblings->pdata[index > 0 ? index - 1 : 1] : layer->parent;

  return heir->id;
}

gboolean
sc_tile_editor_remove_layer (ScTileEditor *self, guint id, GError **error)
{
  const ScLayer *current = sc_tile_editor_get_layer (self);
  guint heir = current != NULL && current->id == id ? find_heir (current) : 0;

  if (!sc_tile_document_remove_layer (sc_tile_editor_get_document (self), id, error))
    return FALSE;
  if (heir != 0)
    sc_tile_editor_set_layer (self, heir);
  return TRUE;
}

gboolean
sc_tile_document_move_layer (ScTileDocument *self, guint id, guint group, int index, GError **error)
{
  g_autoptr (ScTileMap) map = sc_tile_document_copy_map (self);
  ScLayer *layer = sc_tile_map_require_layer (map, id, error);
  ScLayer *parent = sc_tile_map_find_layer (map, group);

  if (layer == NULL)
    return FALSE;
  if (parent == NULL || parent->kind != SC_LAYER_GROUP)
    return sc_fail (error, SC_ERROR_REFUSED, _ ("Only a group can hold other layers."));

  for (const ScLayer *above = parent; above != NULL; above = above->parent)
    if (above == layer)
      return sc_fail (error, SC_ERROR_REFUSED, _ ("A group cannot be moved into itself."));

  if (index < 0 || (guint) index >= parent->children->len)
    index = -1;
  else if (layer->parent == parent && sc_layer_get_index (layer) < (guint) index)
    index--;
  sc_layer_insert (parent, index, sc_layer_steal (layer));
  return sc_tile_document_apply (self, _ ("Move Layer"), map, error);
}

gboolean
sc_tile_document_raise_layer (ScTileDocument *self, guint id, gboolean up, GError **error)
{
  const ScLayer *layer = sc_tile_map_require_layer (sc_tile_document_get_map (self), id, error);

  if (layer == NULL)
    return FALSE;

  const ScLayer *parent = layer->parent;
  int index = (int) sc_layer_get_index (layer);
  int next = up ? index + 1 : index - 1;

  if (next < 0 || (guint) next >= parent->children->len)
    return parent->parent == NULL ||
           sc_tile_document_move_layer (self, id, parent->parent->id,
                                        (int) sc_layer_get_index (parent) + up, error);

  const ScLayer *neighbour = parent->children->pdata[next];

  if (neighbour->kind == SC_LAYER_GROUP)
    return sc_tile_document_move_layer (self, id, neighbour->id, up ? 0 : -1, error);
  return sc_tile_document_move_layer (self, id, parent->id, next + up, error);
}

gboolean
sc_tile_document_set_layer_info (
  ScTileDocument *self, const char *label, guint id, const ScLayerInfo *info, GError **error)
{
  g_autoptr (ScTileMap) map = sc_tile_document_copy_map (self);
  ScLayer *layer = sc_tile_map_require_layer (map, id, error);

  if (layer == NULL)
    return FALSE;

  sc_layer_info_clear (&layer->info);
  layer->info = sc_layer_info_copy (info);
  return sc_tile_document_apply (self, label, map, error);
}

const ScLayer *
sc_tile_editor_check_tile_layer (ScTileEditor *self, GError **error)
{
  const ScLayer *layer = sc_tile_editor_get_tile_layer (self);

  if (layer == NULL)
    sc_fail (error, SC_ERROR_REFUSED, _ ("Add a tile layer first."));
  return layer != NULL && sc_layer_check_editable (layer, error) ? layer : NULL;
}

GPtrArray *
sc_tile_editor_list_tile_layers (ScTileEditor *self, const ScTileMap *map, GError **error)
{
  g_autoptr (GPtrArray) layers = g_ptr_array_new ();
  const ScLayer *current = sc_tile_editor_get_tile_layer (self);
  gboolean all = sc_tile_editor_get_settings (self)->all_layers;

  for (ScLayer *layer = map->root; layer != NULL && current != NULL; layer = sc_layer_next (layer))
    if (layer->cells != NULL && (all || layer->id == current->id) &&
        sc_layer_check_editable (layer, NULL))
      g_ptr_array_add (layers, layer);

  if (layers->len > 0)
    return g_steal_pointer (&layers);

  sc_tile_editor_check_tile_layer (self, error);
  return NULL;
}

ScStamp *
sc_tile_editor_capture (ScTileEditor *self, const ScCellSet *region)
{
  const ScTileMap *map = sc_tile_editor_get_map (self);
  const ScLayer *current = sc_tile_editor_get_tile_layer (self);

  if (!sc_tile_editor_get_settings (self)->all_layers)
    return current != NULL ? sc_stamp_new (map, current->cells, region) : NULL;

  g_autoptr (GPtrArray) layers = sc_tile_editor_list_tile_layers (self, map, NULL);

  return layers != NULL ? sc_stamp_new_layered (map, layers, region) : NULL;
}
