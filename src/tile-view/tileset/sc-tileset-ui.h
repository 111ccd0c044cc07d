#pragma once

#include "tile-view/sc-tile-page.h"

/* Adds the tileset editor to @page, and the offer to repair a tileset whose image changed width. */
void sc_tileset_ui_attach (ScTilePage *page);
