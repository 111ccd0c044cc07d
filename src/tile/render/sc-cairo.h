/* Small questions about a Cairo context. */

#pragma once

#include "tile/model/sc-tile-types.h"

#include <cairo.h>

/* Cairo's coordinates wrap round a little past this many device pixels. */
#define SC_CAIRO_MAX_EXTENT 4e6

static inline ScBox
sc_cairo_get_clip (cairo_t *cr)
{
  double left, top, right, bottom;

  cairo_clip_extents (cr, &left, &top, &right, &bottom);
  return (ScBox){ left, top, right - left, bottom - top };
}

/* Device pixels in one unit of user space. */
static inline double
sc_cairo_get_scale (cairo_t *cr)
{
  cairo_matrix_t matrix;
  double x_scale, y_scale;

  cairo_get_matrix (cr, &matrix);
  cairo_surface_get_device_scale (cairo_get_group_target (cr), &x_scale, &y_scale);
  return sqrt (fabs ((matrix.xx * matrix.yy - matrix.xy * matrix.yx) * x_scale * y_scale));
}

/* Whether the result is a document, which may be looked at in any size. */
static inline gboolean
sc_cairo_is_vector (cairo_t *cr)
{
  cairo_surface_type_t type = cairo_surface_get_type (cairo_get_target (cr));

  return type == CAIRO_SURFACE_TYPE_PDF || type == CAIRO_SURFACE_TYPE_SVG ||
         type == CAIRO_SURFACE_TYPE_PS;
}

static inline void
sc_cairo_set_argb (cairo_t *cr, ScArgb color, double opacity)
{
  cairo_set_source_rgba (cr, (color >> 16 & 0xff) / 255.0, (color >> 8 & 0xff) / 255.0,
                         (color & 0xff) / 255.0, (color >> 24) / 255.0 * opacity);
}
