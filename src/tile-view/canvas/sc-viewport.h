#pragma once

#include "tile/model/sc-tile-types.h"

#include <cairo.h>

#define SC_VIEWPORT_MAX_ZOOM 32.0

/*
 * Which part of a map a widget shows. Map pixels times the zoom make the "plane"; x and y place
 * the widget's top left corner on it. They are whole numbers, so panning never resamples a tile.
 */
typedef struct {
  double zoom;
  double x, y;
  int width, height; /* of the widget */
  ScRect content;    /* in map pixels: what scrolling must be able to reach */
} ScViewport;

ScPoint sc_viewport_to_map (const ScViewport *self, ScPoint point);
ScPoint sc_viewport_to_widget (const ScViewport *self, ScPoint pixel);
ScBox sc_viewport_box_to_widget (const ScViewport *self, ScBox pixels);

/* Takes the user space of @cr from the widget's coordinates to map pixels. */
void sc_viewport_transform (const ScViewport *self, cairo_t *cr);

/* The map pixels that are in view, rounded outwards. */
ScRect sc_viewport_get_visible (const ScViewport *self);

/* The bounds of x or y. Any point of the content can be brought to the middle of the widget. */
void sc_viewport_get_x_range (const ScViewport *self, double *lowest, double *highest);
void sc_viewport_get_y_range (const ScViewport *self, double *lowest, double *highest);

/* These all keep within the ranges above. */
void sc_viewport_scroll_to (ScViewport *self, double x, double y);
void sc_viewport_center_on (ScViewport *self, ScPoint pixel);
void sc_viewport_resize (ScViewport *self, int width, int height);

/* Scrolls as little as brings @area, in map pixels, into view. */
void sc_viewport_reveal (ScViewport *self, ScRect area);

/* The zoom at which all of @area shows, with a small margin. */
double sc_viewport_get_fit_zoom (const ScViewport *self, ScRect area);

/* Limits @zoom to what is useful for this content, and keeps the widget's @point where it is. */
void sc_viewport_zoom_about (ScViewport *self, double zoom, ScPoint point);

/* The round zoom level that is @steps above @zoom, or below it for negative @steps. */
double sc_viewport_step_zoom (double zoom, int steps);
