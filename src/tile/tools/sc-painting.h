/* What the tools that paint cells have in common. */

#pragma once

#include "tile/tools/sc-tool.h"

/* A ghost of more cells than this would slow the pointer down, so only its outline is shown. */
#define SC_MAX_GHOST_CELLS (256 * 256)

/* The part of @region that is on the map and in the selection. */
ScCellSet *sc_painting_clip (ScToolContext *context, const ScCellSet *region);

/* Whether some of @region can be painted, on a layer that may be changed. */
gboolean sc_painting_check (ScToolContext *context, const ScCellSet *region, GError **error);

/* Opens the drag's undo step, unless it is open, and returns the layer to paint. */
const ScLayer *sc_painting_begin (ScToolContext *context, const char *label, GError **error);

/* The editor's stamp, in the numbering of the map, which gains the tilesets that it lacks. Call it
 * once the step is open. Layers that were looked up before are then no longer good. */
ScStamp *sc_painting_import_stamp (ScToolContext *context, GError **error);

/* Covers what it may of @region with the stamp, its top left on @origin, or erases it. */
gboolean sc_painting_cover (ScToolContext *context,
                            const char *label,
                            const ScCellSet *region,
                            ScCell origin,
                            GError **error);
gboolean sc_painting_erase (ScToolContext *context, const ScCellSet *region, GError **error);

/* Shows @region as the rover; and, for the second, what sc_painting_cover() would put there. */
void
sc_painting_show_region (ScToolContext *context, const ScCellSet *region, ScToolPreview *preview);
void sc_painting_show_cover (ScToolContext *context,
                             const ScCellSet *region,
                             ScCell origin,
                             ScToolPreview *preview);

/* Where @move takes @region; or, if that is large, only the block round it. */
ScCellSet *sc_painting_move_outline (const ScCellMove *move, const ScCellSet *region);

/* Where the line that @event adds to a stroke starts: at the event before, or at the end of the
 * last stroke if Shift asks for a line. */
const ScToolEvent *sc_painting_get_stroke_start (ScToolContext *context, const ScToolEvent *event);
/* The cells that a brush of the set size covers along that line. */
ScCellSet *sc_painting_get_stroke (ScToolContext *context, const ScToolEvent *event);

/* The block between the press and @event. With @square, its sides are equal. */
ScRect sc_painting_get_block (ScToolContext *context, const ScToolEvent *event, gboolean square);
char *sc_painting_describe_block (ScRect block);

/* The second button picks a tile, or drags out a stamp. These do nothing for the first. */
gboolean sc_painting_capture (ScToolContext *context, const ScToolEvent *event, GError **error);
gboolean
sc_painting_show_capture (ScToolContext *context, const ScToolEvent *event, ScToolPreview *preview);

gboolean
sc_painting_transform_stamp (ScToolContext *context, ScTransform transform, GError **error);
