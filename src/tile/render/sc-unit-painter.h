/* A unit's picture points up, and is grey where its side's colour goes. */

#pragma once

#include "tile/render/sc-texture.h"

/* Colours the picture, turns it about the middle of @box and marks its front. Art with little grey
 * in it gets a ring in the side's colour. */
void sc_unit_painter_draw (
  cairo_t *cr, const ScTexture *texture, ScBox box, ScArgb side, double facing, ScArgb factor);
