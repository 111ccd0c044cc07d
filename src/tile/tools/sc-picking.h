/* With a tool that paints, the second button picks a tile or drags out a stamp. With Ctrl it goes
 * to the layer of the tile that is seen there. These do nothing for the first button. */

#pragma once

#include "tile/tools/sc-tool.h"

gboolean sc_picking_release (ScToolContext *context, const ScToolEvent *event, GError **error);

/* Returns whether it has filled @preview. */
gboolean sc_picking_show (ScToolContext *context, const ScToolEvent *event, ScToolPreview *preview);
