/* The races in use, with their colours and totals. */

#pragma once

#include "star-view/panels/sc-star-panel.h"

#define SC_TYPE_RACES_PANEL (sc_races_panel_get_type ())
G_DECLARE_FINAL_TYPE (ScRacesPanel, sc_races_panel, SC, RACES_PANEL, ScStarPanel)

GtkWidget *sc_races_panel_new (ScStarPage *page);
