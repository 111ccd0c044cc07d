/* Keeps a tile page's status line: what the rover is on, what the tool does, and the units. */

#pragma once

#include "tile-view/sc-tile-page.h"

void sc_tile_status_attach (ScTilePage *page);
