/* A finished picture of a star map, of either kind, for the window and the command line alike. */

#pragma once

#include "output/sc-drawing.h"
#include "star/render/sc-star-camera.h"
#include "star/render/sc-star-content.h"

G_BEGIN_DECLS

typedef struct {
  gboolean flat;              /* the flat chart rather than the 3D view */
  const ScStarCamera *camera; /* the view, or the part of the map to chart; NULL for the bulk */
  const char *title;          /* may be NULL */
  double width, height;
  gboolean on_paper; /* the size is in points, and text is made small enough for print */
} ScStarSheet;

/* Fails for a size past the limits of sc-output.h. Any thread may call this. */
ScDrawing *
sc_star_sheet_draw (const ScStarSheet *self, const ScStarContent *content, GError **error);

G_END_DECLS
