#include "tile/edit/sc-layer-flags.h"

#include "tile/edit/sc-layer-edits.h"

#include <glib/gi18n.h>

/* For switching off, then on. */
static const char *const labels[][2] = {
  [SC_LAYER_FLAG_VISIBLE] = { N_ ("Hide Layer"), N_ ("Show Layer") },
  [SC_LAYER_FLAG_LOCKED] = { N_ ("Unlock Layer"), N_ ("Lock Layer") },
  [SC_LAYER_FLAG_REFEREE_ONLY] = { N_ ("Show Layer to Players"), N_ ("Hide Layer from Players") },
};

gboolean
sc_layer_get_flag (const ScLayer *layer, ScLayerFlag flag)
{
  if (flag == SC_LAYER_FLAG_REFEREE_ONLY)
    return sc_properties_get_bool (layer->info.properties, SC_PROPERTY_REFEREE_ONLY, FALSE);
  return flag == SC_LAYER_FLAG_VISIBLE ? layer->info.visible : layer->info.locked;
}

static void
set_flag (ScLayer *layer, ScLayerFlag flag, gboolean on)
{
  if (flag == SC_LAYER_FLAG_VISIBLE)
    layer->info.visible = on;
  else if (flag == SC_LAYER_FLAG_LOCKED)
    layer->info.locked = on;
  else if (on)
    sc_properties_set_bool (layer->info.properties, SC_PROPERTY_REFEREE_ONLY, TRUE);
  else
    sc_properties_remove (layer->info.properties, SC_PROPERTY_REFEREE_ONLY);
}

gboolean
sc_tile_document_toggle_layer_flag (ScTileDocument *self,
                                    guint id,
                                    ScLayerFlag flag,
                                    GError **error)
{
  g_autoptr (ScTileMap) map = sc_tile_document_copy_map (self);
  ScLayer *layer = sc_tile_map_require_layer (map, id, error);

  if (layer == NULL)
    return FALSE;

  gboolean on = !sc_layer_get_flag (layer, flag);

  set_flag (layer, flag, on);
  return sc_tile_document_apply (self, _ (labels[flag][on]), map, error);
}

gboolean
sc_tile_document_toggle_other_layers (ScTileDocument *self,
                                      guint id,
                                      ScLayerFlag flag,
                                      GError **error)
{
  g_autoptr (ScTileMap) map = sc_tile_document_copy_map (self);
  g_autoptr (GPtrArray) others = g_ptr_array_new ();
  const ScLayer *layer = sc_tile_map_require_layer (map, id, error);
  gboolean aside = flag != SC_LAYER_FLAG_VISIBLE, all_aside = TRUE;

  if (layer == NULL)
    return FALSE;

  for (; layer->parent != NULL; layer = layer->parent)
    for (guint i = 0; i < layer->parent->children->len; i++)
      if (layer->parent->children->pdata[i] != layer)
        g_ptr_array_add (others, layer->parent->children->pdata[i]);

  for (guint i = 0; i < others->len; i++)
    all_aside &= sc_layer_get_flag (others->pdata[i], flag) == aside;
  for (guint i = 0; i < others->len; i++)
    set_flag (others->pdata[i], flag, aside != all_aside);
  return sc_tile_document_apply (self, _ ("Change Other Layers"), map, error);
}
