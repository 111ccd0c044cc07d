#include "tile-view/canvas/sc-viewport.h"

#include "tile-view/canvas/sc-bitmap.h"

#include <math.h>

#define FIT_MARGIN 24
#define REVEAL_MARGIN 32

/* Even a small map can be zoomed out this far. */
#define USUAL_MIN_ZOOM 0.125

ScPoint
sc_viewport_to_map (const ScViewport *self, ScPoint point)
{
  return (ScPoint){ (self->x + point.x) / self->zoom, (self->y + point.y) / self->zoom };
}

ScPoint
sc_viewport_to_widget (const ScViewport *self, ScPoint pixel)
{
  return (ScPoint){ pixel.x * self->zoom - self->x, pixel.y * self->zoom - self->y };
}

ScBox
sc_viewport_box_to_widget (const ScViewport *self, ScBox pixels)
{
  ScPoint corner = sc_viewport_to_widget (self, (ScPoint){ pixels.x, pixels.y });

  return (ScBox){ corner.x, corner.y, pixels.width * self->zoom, pixels.height * self->zoom };
}

ScRect
sc_viewport_get_visible (const ScViewport *self)
{
  return sc_box_round_out ((ScBox){ self->x / self->zoom, self->y / self->zoom,
                                    self->width / self->zoom, self->height / self->zoom });
}

void
sc_viewport_transform (const ScViewport *self, cairo_t *cr)
{
  cairo_translate (cr, -self->x, -self->y);
  cairo_scale (cr, self->zoom, self->zoom);
}

void
sc_viewport_get_x_range (const ScViewport *self, double *lowest, double *highest)
{
  *lowest = floor (self->content.x * self->zoom - self->width / 2.0);
  *highest = *lowest + ceil (self->content.width * self->zoom);
}

void
sc_viewport_get_y_range (const ScViewport *self, double *lowest, double *highest)
{
  *lowest = floor (self->content.y * self->zoom - self->height / 2.0);
  *highest = *lowest + ceil (self->content.height * self->zoom);
}

void
sc_viewport_scroll_to (ScViewport *self, double x, double y)
{
  double lowest, highest;

  sc_viewport_get_x_range (self, &lowest, &highest);
  self->x = CLAMP (round (x), lowest, highest);
  sc_viewport_get_y_range (self, &lowest, &highest);
  self->y = CLAMP (round (y), lowest, highest);
}

void
sc_viewport_center_on (ScViewport *self, ScPoint pixel)
{
  sc_viewport_scroll_to (self, pixel.x * self->zoom - self->width / 2.0,
                         pixel.y * self->zoom - self->height / 2.0);
}

void
sc_viewport_resize (ScViewport *self, int width, int height)
{
  /* Halving each size alone keeps a slowly dragged pane from shifting the map by its rounding. */
  int dx = width / 2 - self->width / 2;
  int dy = height / 2 - self->height / 2;

  self->width = width;
  self->height = height;
  sc_viewport_scroll_to (self, self->x - dx, self->y - dy);
}

static double
reveal_span (double position, int view_size, double start, double size)
{
  double margin = CLAMP ((view_size - size) / 2, 0, REVEAL_MARGIN);

  if (size > view_size)
    return start + (size - view_size) / 2;
  return CLAMP (position, start + size + margin - view_size, start - margin);
}

void
sc_viewport_reveal (ScViewport *self, ScRect area)
{
  double zoom = self->zoom;

  sc_viewport_scroll_to (self, reveal_span (self->x, self->width, area.x * zoom, area.width * zoom),
                         reveal_span (self->y, self->height, area.y * zoom, area.height * zoom));
}

double
sc_viewport_get_fit_zoom (const ScViewport *self, ScRect area)
{
  double across = MAX (self->width - 2 * FIT_MARGIN, FIT_MARGIN) / (double) MAX (area.width, 1);
  double down = MAX (self->height - 2 * FIT_MARGIN, FIT_MARGIN) / (double) MAX (area.height, 1);

  return MIN (MIN (across, down), SC_VIEWPORT_MAX_ZOOM);
}

void
sc_viewport_zoom_about (ScViewport *self, double zoom, ScPoint point)
{
  double lowest = MIN (USUAL_MIN_ZOOM, sc_viewport_get_fit_zoom (self, self->content) / 2);
  ScPoint pixel = sc_viewport_to_map (self, point);

  self->zoom = CLAMP (zoom, lowest, SC_VIEWPORT_MAX_ZOOM);
  sc_viewport_scroll_to (self, pixel.x * self->zoom - point.x, pixel.y * self->zoom - point.y);
}

/* The levels are the powers of two and the points halfway between them: 50, 75, 100, 150, 200%. */
static double
get_level (int index)
{
  return ldexp (index & 1 ? 1.5 : 1.0, (int) floor (index / 2.0));
}

double
sc_viewport_step_zoom (double zoom, int steps)
{
  const double slack = 1.001;
  int index = 2 * (int) floor (log2 (zoom * slack));

  if (get_level (index + 1) <= zoom * slack)
    index++;

  /* From between two levels, the first step down is to the lower of them. */
  if (steps < 0 && get_level (index) * slack < zoom)
    index++;

  return get_level (index + steps);
}
