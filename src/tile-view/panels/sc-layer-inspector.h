/* The fields of the current layer. */

#pragma once

#include "tile-view/panels/sc-tile-panel.h"

#define SC_TYPE_LAYER_INSPECTOR (sc_layer_inspector_get_type ())
G_DECLARE_FINAL_TYPE (ScLayerInspector, sc_layer_inspector, SC, LAYER_INSPECTOR, ScTilePanel)
