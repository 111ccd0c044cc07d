/* Lanes between all systems that lie close together. */

#pragma once

#include <gio/gio.h>

#include "star/model/sc-star-map.h"

/* The lanes, as a GArray of ScLane in the map's order, that @map lacks between two of @ids that are
 * at most @distance apart. Fails as soon as the map could not hold them all. */
GArray *sc_star_connect_find_lanes (const ScStarMap *map,
                                    const GArray *ids,
                                    double distance,
                                    GCancellable *cancellable,
                                    GError **error);
