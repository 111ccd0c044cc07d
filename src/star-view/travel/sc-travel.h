#pragma once

#include "star-view/sc-star-page.h"

/* Gives @page the Travel panel and menu, its saved routes, and the travel time in its readout. */
void sc_travel_attach (ScStarPage *page);
