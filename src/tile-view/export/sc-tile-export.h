/* A tile map's Export and Print commands. */

#pragma once

#include "tile-view/sc-tile-page.h"

void sc_tile_export_attach (ScTilePage *page);
