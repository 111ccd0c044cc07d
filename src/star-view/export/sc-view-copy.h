/* What a star page shows, kept for drawing on other threads while the page goes on. */

#pragma once

#include "star-view/sc-star-page.h"
#include "star/report/sc-star-sheet.h"

/* Counted by reference, and never changed. */
typedef struct {
  ScStarContent content; /* without the selection */
  ScStarCamera camera;
} ScViewCopy;

ScViewCopy *sc_view_copy_new (ScStarPage *page);
ScViewCopy *sc_view_copy_ref (ScViewCopy *self);
void sc_view_copy_unref (ScViewCopy *self);

/* Draws it in @style. The camera of @sheet is ignored: @whole frames the bulk of the map from the
 * view's direction, and otherwise the view's own camera is used. */
ScDrawing *sc_view_copy_draw (const ScViewCopy *self,
                              const ScStarSheet *sheet,
                              ScStarStyle style,
                              gboolean whole,
                              GError **error);
