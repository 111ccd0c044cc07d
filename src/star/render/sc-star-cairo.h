/* Draws frames with Cairo: for exports, and for the window where there is no GL. */

#pragma once

#include "star/render/sc-star-scene.h"

void sc_star_cairo_set_colour (cairo_t *cr, guint32 colour, double alpha);

/* Fills a shape in the current source. An arrowhead points along @angle. */
void sc_star_cairo_draw_shape (
  cairo_t *cr, ScShape shape, double x, double y, double radius, double angle);

/* Covers @image, a surface of the projection's size, with the haze and dust of the latest frame. */
void sc_star_cairo_draw_backdrop (const ScStarScene *scene, cairo_surface_t *image);

/* All of the latest frame. */
void sc_star_cairo_draw_scene (cairo_t *cr, const ScStarScene *scene);
