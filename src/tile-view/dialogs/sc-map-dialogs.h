/* The dialogs of the Map menu. Each makes one undo step, or shows why it cannot. */

#pragma once

#include "tile-view/sc-tile-page.h"

#define SC_TILESET_EXTENSIONS ".tsx .tsj .json"
#define SC_IMAGE_EXTENSIONS ".png .jpg .jpeg .gif .bmp"

void sc_map_properties_dialog_present (ScTilePage *page);
void sc_resize_dialog_present (ScTilePage *page);
void sc_replace_dialog_present (ScTilePage *page);

/* Asks for a tileset's file or an image, and for an image how to cut it. */
void sc_add_tileset_dialog_present (ScTilePage *page);
