/* The controls of the document's filter. */

#pragma once

#include "star-view/panels/sc-star-panel.h"

#define SC_TYPE_FILTER_PANEL (sc_filter_panel_get_type ())
G_DECLARE_FINAL_TYPE (ScFilterPanel, sc_filter_panel, SC, FILTER_PANEL, ScStarPanel)

GtkWidget *sc_filter_panel_new (ScStarPage *page);
