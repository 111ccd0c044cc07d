/* The tree of layers, topmost first. */

#pragma once

#include "tile-view/panels/sc-tile-panel.h"

#define SC_TYPE_LAYERS_PANEL (sc_layers_panel_get_type ())
G_DECLARE_FINAL_TYPE (ScLayersPanel, sc_layers_panel, SC, LAYERS_PANEL, ScTilePanel)
