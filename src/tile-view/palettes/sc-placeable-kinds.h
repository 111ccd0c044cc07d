/* The kinds of object and of unit that can be placed on a map. */

#pragma once

#include "tile/model/sc-tile-map.h"

/* Arrays of ScTileRef, good until the map's tilesets change. They name the map's own copy of the
 * built-in art if it has one, and the units of its other tilesets come first. */
GArray *sc_list_object_kinds (const ScTileMap *map);
GArray *sc_list_unit_kinds (const ScTileMap *map);
