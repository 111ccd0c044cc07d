/* What can be switched on and off for a layer. */

#pragma once

#include "tile/edit/sc-tile-document.h"

typedef enum {
  SC_LAYER_FLAG_VISIBLE,
  SC_LAYER_FLAG_LOCKED,
  SC_LAYER_FLAG_REFEREE_ONLY,
  SC_N_LAYER_FLAGS,
} ScLayerFlag;

/* The layer's own setting, whatever the groups round it have. */
gboolean sc_layer_get_flag (const ScLayer *layer, ScLayerFlag flag);

gboolean sc_tile_document_toggle_layer_flag (ScTileDocument *self,
                                             guint id,
                                             ScLayerFlag flag,
                                             GError **error);

/* Hides or locks every layer but @id, what it holds and the groups round it. If they all are
 * already, it shows or unlocks them. */
gboolean sc_tile_document_toggle_other_layers (ScTileDocument *self,
                                               guint id,
                                               ScLayerFlag flag,
                                               GError **error);
