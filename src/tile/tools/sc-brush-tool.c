#include "tile/edit/sc-cell-shapes.h"
#include "tile/tools/sc-painting.h"
#include "tile/tools/sc-picking.h"
#include "tile/tools/sc-tool-rows.h"

#include <glib/gi18n.h>

/* A stamp of several tiles is put down whole, and the brush's size does not apply to it. */
static gboolean
puts_down_whole (ScToolContext *context)
{
  const ScStamp *stamp = sc_tile_editor_get_stamp (context->editor);

  return stamp != NULL && !sc_stamp_is_single (stamp) &&
         !sc_tile_editor_get_settings (context->editor)->random;
}

static ScCellSet *
get_footprint (ScToolContext *context, const ScToolEvent *event)
{
  if (!puts_down_whole (context))
    return sc_painting_get_stroke (context, event);

  const ScStamp *stamp = sc_tile_editor_get_stamp (context->editor);
  ScCellMove move =
    sc_cell_move_new (&context->map->info.grid, SC_TRANSFORM_NONE, stamp->anchor, event->cell);
  g_autoptr (ScCellSet) block = sc_cell_set_new_rect (stamp->bounds);

  return sc_painting_move_outline (&move, block);
}

typedef struct {
  ScToolContext *context;
  const ScToolEvent *event;
} Step;

static ScRect
write_stamps (const ScStamp *stamp, const ScCells *source, ScCells *cells, gpointer user_data)
{
  const Step *step = user_data;
  ScToolContext *context = step->context;
  const ScGrid *grid = &context->map->info.grid;
  g_autoptr (GArray) line = sc_cell_line (
    grid, sc_painting_get_stroke_start (context, step->event)->cell, step->event->cell);
  ScRect written = { 0 };

  /* The line starts where a stamp already lies. */
  for (guint i = line->len > 1; i < line->len; i++)
    {
      ScCellMove move =
        sc_cell_move_new (grid, SC_TRANSFORM_NONE, stamp->anchor, g_array_index (line, ScCell, i));

      written = sc_rect_union (
        written, sc_cell_move_copy (&move, source, cells, sc_grid_get_extent (grid),
                                    sc_tile_editor_get_selected_cells (context->editor)));
    }
  return written;
}

static gboolean
paint (ScToolContext *context, const ScToolEvent *event, GError **error)
{
  if (!puts_down_whole (context))
    {
      g_autoptr (ScCellSet) stroke = sc_painting_get_stroke (context, event);

      return sc_painting_cover (context, _ ("Paint"), stroke, event->cell, error);
    }

  return sc_painting_put_stamp (context, _ ("Paint"), write_stamps, &(Step){ context, event },
                                error);
}

static gboolean
press (ScToolContext *context, const ScToolEvent *event, GError **error)
{
  g_autoptr (ScCellSet) footprint = get_footprint (context, event);

  return event->button != SC_BUTTON_PRIMARY ||
         (sc_painting_check (context, footprint, error) && paint (context, event, error));
}

static gboolean
drag (ScToolContext *context, const ScToolEvent *event, GError **error)
{
  gboolean stays = event->cell.x == context->last.cell.x && event->cell.y == context->last.cell.y;

  return event->button != SC_BUTTON_PRIMARY || stays || paint (context, event, error);
}

static void
show (ScToolContext *context, const ScToolEvent *event, ScToolPreview *preview)
{
  if (sc_picking_show (context, event, preview))
    return;

  g_autoptr (ScCellSet) footprint = get_footprint (context, event);
  const ScStamp *stamp = sc_tile_editor_get_stamp (context->editor);

  if (!context->dragging && !puts_down_whole (context))
    {
      sc_painting_show_cover (context, footprint, event->cell, preview);
      return;
    }

  sc_painting_show_region (context, footprint, preview);
  if (!context->dragging && !preview->refused &&
      sc_cell_set_get_size (footprint) <= (guint64) SC_MAX_GHOST_CELLS)
    sc_painting_show_stamp (stamp, write_stamps, &(Step){ context, event }, preview);
}

const ScTool sc_brush_tool = {
  .id = "brush",
  .label = N_ ("Brush"),
  .hint = N_ ("Drag to paint · Shift+click draws a line · Right-click or right-drag picks tiles"),
  .icon_name = "sc-tool-brush-symbolic",
  .accel = "b",
  .group = SC_TOOL_GROUP_PAINT,
  .press = press,
  .drag = drag,
  .release = sc_picking_release,
  .transform = sc_painting_transform_stamp,
  .preview = show,
};
