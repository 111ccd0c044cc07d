/* The Travel panel: asks about routes, reach and gaps as its controls, the selection and the map
 * change, and shows the answer in itself and in the view. */

#pragma once

#include "star-view/sc-star-page.h"
#include "star-view/travel/sc-travel-form.h"

#define SC_TYPE_TRAVEL_PANEL (sc_travel_panel_get_type ())
G_DECLARE_FINAL_TYPE (ScTravelPanel, sc_travel_panel, SC, TRAVEL_PANEL, AdwBin)

/* Adds its actions to @page, in which it must then be put. */
ScTravelPanel *sc_travel_panel_new (ScStarPage *page);

ScTravelForm *sc_travel_panel_get_form (ScTravelPanel *self);
