/* Draws a cloud as dust, on the CPU: software GL takes fifty times as long over the same points. */

#pragma once

#include "star/render/sc-star-cloud.h"
#include "star/render/sc-star-frame.h"

/* A speck at some depth has the opacity  least + extra / (1 + depth²). */
typedef struct {
  float least;
  float extra;
  float shade; /* scales its colour, so that names still show on the thickest crowd */
} ScDustGain;

/* The more systems there are, the fainter each is, so that crowds show as density. */
ScDustGain sc_star_dust_get_gain (const ScStarCloud *cloud, const ScStarLook *look);

/* The share of the dust that is enough while the camera moves. Fewer specks are drawn brighter. */
double sc_star_dust_get_least_detail (const ScStarCloud *cloud);

/* Adds the dust to @image, an ARGB32 or RGB24 surface of the projection's size. */
void sc_star_dust_draw (const ScStarCloud *cloud, const ScStarFrame *frame, cairo_surface_t *image);
