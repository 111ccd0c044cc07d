/* A searchable list of all objects. */

#pragma once

#include "tile-view/panels/sc-tile-panel.h"

#define SC_TYPE_OBJECTS_PANEL (sc_objects_panel_get_type ())
G_DECLARE_FINAL_TYPE (ScObjectsPanel, sc_objects_panel, SC, OBJECTS_PANEL, ScTilePanel)
