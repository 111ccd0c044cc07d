/* What objects are called in lists, and finding them by those words. */

#pragma once

#include "tile/model/sc-tile-map.h"

/* What it is, such as "Cruiser", "Event Trigger", its class, or else "Polygon". Borrowed. */
const char *sc_object_get_kind_name (const ScTileMap *map, const ScMapObject *object);

/* Its name, or else its kind and its id. */
char *sc_object_get_title (const ScTileMap *map, const ScMapObject *object);

/* The ids (guint32) of the objects that have every word of @query in their title, kind, class,
 * layer, text or own properties, whatever the case and accents. Topmost layer first. */
GArray *sc_tile_map_search_objects (const ScTileMap *map, const char *query);
