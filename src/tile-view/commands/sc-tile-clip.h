/* What the clipboard holds for tile maps: a little map of its own. Within the program it is passed
 * as it is, and it becomes TMX only if another process asks for it. */

#pragma once

#include "tile/model/sc-tile-map.h"

#include <gtk/gtk.h>

/* The boxed type of an ScTileMap. */
#define SC_TYPE_TILE_CLIP (sc_tile_clip_get_type ())
GType sc_tile_clip_get_type (void);
