/* Cairo drawing that reaches the screen pixel for pixel. GTK's own Cairo nodes record their
 * drawing, which would keep the painter from its crisp, fast path for image surfaces. */

#pragma once

#include "base/sc-rect.h"
#include "tile/render/sc-cairo.h"

#include <gtk/gtk.h>

/* Behind single tiles. A dark grey shows both stars and stone, whatever the style. */
#define SC_SWATCH_GROUND 0xff3d3846u

/* A context on a clear image that covers @area of a widget, in the widget's coordinates. */
cairo_t *sc_bitmap_begin (ScRect area, int scale_factor);

/* Destroys @cr. */
void sc_bitmap_append (cairo_t *cr, GtkSnapshot *snapshot, ScRect area);

/* Strokes the path @width wide in the widget's units, on a dark rim that sets it off from any
 * terrain. Needs a context whose user space is the widget's. */
void sc_bitmap_stroke_rimmed (cairo_t *cr, ScArgb color, double width);

/* The smallest whole rectangle round @box, cut to a range in which sums cannot overflow. */
ScRect sc_box_round_out (ScBox box);

static inline ScBox
sc_box_from_rect (ScRect rect)
{
  return (ScBox){ rect.x, rect.y, rect.width, rect.height };
}
