/* The units by side, with their points, damage and caps. */

#pragma once

#include "tile-view/panels/sc-tile-panel.h"

#define SC_TYPE_ROSTER_PANEL (sc_roster_panel_get_type ())
G_DECLARE_FINAL_TYPE (ScRosterPanel, sc_roster_panel, SC, ROSTER_PANEL, ScTilePanel)
