/* Draws what the active tool shows over the map: the rover with its ghost, outlines, handles and
 * labels. Each part covers only its own box, so that moving the pointer redraws little. */

#pragma once

#include "tile-view/canvas/sc-viewport.h"
#include "tile/tools/sc-tool-preview.h"

#include <gtk/gtk.h>

void sc_preview_overlay_snapshot (GtkWidget *widget,
                                  GtkSnapshot *snapshot,
                                  const ScViewport *viewport,
                                  const ScTileMap *map,
                                  const ScToolPreview *preview);
