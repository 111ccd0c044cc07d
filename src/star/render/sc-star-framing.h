/* Where a map lies and how large it is, for pointing a camera at it. */

#pragma once

#include "star/model/sc-star-map.h"

/* The radius is always above 0, even for one system or none. */
typedef struct {
  ScVec3 centre;
  double radius;
} ScSphere;

/* Holds every system, unless a few far outliers would shrink the rest to a dot. Its centre is on
 * round coordinates, and is the middle of the central plane. */
ScSphere sc_star_frame_bulk (const ScStarMap *map);

/* Holds every system. */
ScSphere sc_star_frame_all (const ScStarMap *map);

/* Holds those of @ids that the map has. */
ScSphere sc_star_frame_systems (const ScStarMap *map, const ScSystemId *ids, guint n_ids);

/* The largest of 1, 2 or 5 times a power of ten that is at most @length. */
double sc_round_length (double length);
