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

/* Writes @source, the cells of @stamp or of one of its layers, to @target. Returns the area. */
typedef ScRect (*ScStampFunc) (const ScStamp *stamp,
                               const ScCells *source,
                               ScCells *target,
                               gpointer user_data);

/* Puts the editor's stamp down through @func, in the drag's undo step. The map gains the tilesets
 * and the layers that it lacks for that. The second only makes the ghost. */
gboolean sc_painting_put_stamp (
  ScToolContext *context, const char *label, ScStampFunc func, gpointer user_data, GError **error);
void sc_painting_show_stamp (const ScStamp *stamp,
                             ScStampFunc func,
                             gpointer user_data,
                             ScToolPreview *preview);

/* An ScStampFunc whose data is an ScCellMove. */
ScRect sc_painting_write_moved (const ScStamp *stamp,
                                const ScCells *source,
                                ScCells *target,
                                gpointer user_data);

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

gboolean
sc_painting_transform_stamp (ScToolContext *context, ScTransform transform, GError **error);
