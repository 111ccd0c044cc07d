/* The soft part of a frame: the depth of space, the sheen of the plane, and territory. It has no
 * fine detail, so it is worked out for a coarse grid and stretched. */

#pragma once

#include "star/render/sc-star-cloud.h"
#include "star/render/sc-star-frame.h"
#include "star/render/sc-star-framing.h"

/* Returns NULL where the ground is plain. */
cairo_surface_t *sc_star_haze_new (const ScStarFrame *frame,
                                   const ScStarMap *map,
                                   const ScStarCloud *cloud,
                                   ScSphere bulk);
