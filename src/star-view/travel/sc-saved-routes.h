/* Choosing, keeping and deleting the routes that are saved with a map.
 *
 * Signal: void changed (ScSavedRoutes *, gpointer), when the user chooses another. */

#pragma once

#include "star-view/sc-star-page.h"
#include "star/model/sc-route.h"

#define SC_TYPE_SAVED_ROUTES (sc_saved_routes_get_type ())
G_DECLARE_FINAL_TYPE (ScSavedRoutes, sc_saved_routes, SC, SAVED_ROUTES, GtkBox)

/* Lists the routes of the map that @page shows. Call it again when they change. */
void sc_saved_routes_update (ScSavedRoutes *self, ScStarPage *page);

/* NULL if there are none. Good until the map changes. */
const ScSavedRoute *sc_saved_routes_get_chosen (ScSavedRoutes *self);

/* Asks for a name, and saves a copy of @route. @jump_range is 0 for a route along lanes. */
void sc_save_route_dialog_present (ScStarPage *page, const ScRoute *route, double jump_range);
