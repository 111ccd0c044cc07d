#include "tile/edit/sc-layer-flags.h"

#include "base/sc-error.h"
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

gboolean
sc_tile_document_toggle_layer_flag (ScTileDocument *self,
                                    guint id,
                                    ScLayerFlag flag,
                                    GError **error)
{
  const ScLayer *layer = sc_tile_map_find_layer (sc_tile_document_get_map (self), id);

  if (layer == NULL)
    return sc_fail (error, SC_ERROR_NOT_FOUND, _ ("That layer is no longer in the map."));

  g_auto (ScLayerInfo) info = sc_layer_info_copy (&layer->info);
  gboolean on = !sc_layer_get_flag (layer, flag);

  if (flag == SC_LAYER_FLAG_VISIBLE)
    info.visible = on;
  else if (flag == SC_LAYER_FLAG_LOCKED)
    info.locked = on;
  else if (on)
    sc_properties_set_bool (info.properties, SC_PROPERTY_REFEREE_ONLY, TRUE);
  else
    sc_properties_remove (info.properties, SC_PROPERTY_REFEREE_ONLY);
  return sc_tile_document_set_layer_info (self, _ (labels[flag][on]), id, &info, error);
}
