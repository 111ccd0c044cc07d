#pragma once

#include "tile-view/sc-tile-page.h"

/* Adds the Layers, Objects, Roster and Inspector panels, and the Layer menu. */
void sc_tile_panels_attach (ScTilePage *page);
