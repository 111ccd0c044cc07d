#include "tile/edit/sc-cell-shapes.h"
#include "tile/edit/sc-tile-import.h"
#include "tile/tools/sc-painting.h"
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
  const ScStamp *stamp;
} Stamping;

static ScRect
write_stamps (ScCells *cells, gpointer user_data)
{
  const Stamping *stamping = user_data;
  ScToolContext *context = stamping->context;
  const ScGrid *grid = &context->map->info.grid;
  g_autoptr (GArray) line = sc_cell_line (
    grid, sc_painting_get_stroke_start (context, stamping->event)->cell, stamping->event->cell);
  ScRect written = { 0 };

  /* The line starts where a stamp already lies. */
  for (guint i = line->len > 1; i < line->len; i++)
    {
      ScCellMove move = sc_cell_move_new (grid, SC_TRANSFORM_NONE, stamping->stamp->anchor,
                                          g_array_index (line, ScCell, i));

      written = sc_rect_union (
        written, sc_cell_move_copy (&move, stamping->stamp->cells, cells, sc_grid_get_extent (grid),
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

  g_autoptr (ScStamp) stamp = sc_painting_begin (context, _ ("Paint"), error) != NULL
                                ? sc_painting_import_stamp (context, error)
                                : NULL;

  return stamp != NULL && sc_tile_document_write_cells (
                            context->document, sc_tile_editor_get_tile_layer (context->editor)->id,
                            write_stamps, &(Stamping){ context, event, stamp }, error);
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
  if (sc_painting_show_capture (context, event, preview))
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
    {
      preview->ghost = sc_cells_new ();
      preview->ghost_map = sc_tile_map_new_like (stamp->map);
      write_stamps (preview->ghost, &(Stamping){ context, event, stamp });
    }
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
  .release = sc_painting_capture,
  .transform = sc_painting_transform_stamp,
  .preview = show,
};
