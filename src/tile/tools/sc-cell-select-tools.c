/* The three tools that select cells. With any of them, a drag from inside the selection moves it.
 */

#include "base/sc-error.h"
#include "tile/edit/sc-flood.h"
#include "tile/edit/sc-layer-edits.h"
#include "tile/edit/sc-selection-edits.h"
#include "tile/tools/sc-painting.h"
#include "tile/tools/sc-tool-rows.h"

#include <glib/gi18n.h>

static ScSetOperation
get_operation (const ScToolEvent *event)
{
  if (event->modifiers & SC_MODIFIER_CONTROL)
    return event->modifiers & SC_MODIFIER_SHIFT ? SC_SET_INTERSECT : SC_SET_SUBTRACT;
  return event->modifiers & SC_MODIFIER_SHIFT ? SC_SET_ADD : SC_SET_REPLACE;
}

static gboolean
grabs_selection (ScToolContext *context, const ScToolEvent *press)
{
  const ScCellSet *selection = sc_tile_editor_get_selected_cells (context->editor);

  return selection != NULL && get_operation (press) == SC_SET_REPLACE &&
         sc_cell_set_contains (selection, press->cell);
}

/* Once the drag is under way, Ctrl no longer subtracts, and can ask for a copy. */
static gboolean
copies (const ScToolEvent *event)
{
  return (event->modifiers & (SC_MODIFIER_CONTROL | SC_MODIFIER_ALT)) != 0;
}

static gboolean
drag (ScToolContext *context, const ScToolEvent *event, GError **error)
{
  context->travelled |=
    event->cell.x != context->press.cell.x || event->cell.y != context->press.cell.y;
  return TRUE;
}

static ScCellSet *
find_cells (ScToolContext *context, const ScToolEvent *event, GError **error)
{
  const ScLayer *layer = sc_tile_editor_get_tile_layer (context->editor);
  const ScGrid *grid = &context->map->info.grid;
  ScCell cell = context->press.cell;

  if (context->tool == &sc_marquee_tool)
    return sc_cell_set_new_rect (
      sc_rect_intersect (sc_painting_get_block (context, event, FALSE), sc_grid_get_extent (grid)));

  if (layer == NULL)
    sc_fail (error, SC_ERROR_REFUSED, _ ("Add a tile layer first."));
  else if (!sc_rect_contains (sc_grid_get_extent (grid), cell.x, cell.y))
    return sc_cell_set_new ();
  else if (context->tool == &sc_wand_tool)
    return sc_cell_set_new_flood (context->map, layer->cells, cell, NULL);
  else
    return sc_cell_set_new_same (layer->cells, grid, cell);
  return NULL;
}

static gboolean
release (ScToolContext *context, const ScToolEvent *event, GError **error)
{
  ScSetOperation operation = get_operation (&context->press);
  gboolean clicks_away = context->tool == &sc_marquee_tool && !context->travelled &&
                         operation == SC_SET_REPLACE &&
                         sc_tile_editor_get_selected_cells (context->editor) != NULL;

  if (event->button == SC_BUTTON_SECONDARY || clicks_away)
    {
      sc_tile_editor_select_none (context->editor);
      return TRUE;
    }

  if (context->travelled && grabs_selection (context, &context->press))
    return sc_tile_editor_move_cells (context->editor, context->press.cell, event->cell,
                                      copies (event), error);

  g_autoptr (ScCellSet) cells = find_cells (context, event, error);

  if (cells != NULL)
    sc_tile_editor_select_cells (context->editor, operation, cells);
  return cells != NULL;
}

static void
show_move (ScToolContext *context, const ScToolEvent *event, ScToolPreview *preview)
{
  const ScCellSet *selection = sc_tile_editor_get_selected_cells (context->editor);
  const ScGrid *grid = &context->map->info.grid;
  ScCellMove move = sc_cell_move_new (grid, SC_TRANSFORM_NONE, context->press.cell, event->cell);

  preview->cursor = copies (event) ? "copy" : "move";
  preview->rover = sc_painting_move_outline (&move, selection);
  if (sc_cell_set_get_size (selection) > (guint64) SC_MAX_GHOST_CELLS)
    return;

  g_autoptr (ScStamp) lifted = sc_tile_editor_capture (context->editor, selection);

  if (lifted != NULL)
    sc_painting_show_stamp (lifted, sc_painting_write_moved, &move, preview);
}

static void
show (ScToolContext *context, const ScToolEvent *event, ScToolPreview *preview)
{
  gboolean dragging = context->dragging && event->button == SC_BUTTON_PRIMARY;
  ScRect block = { event->cell.x, event->cell.y, 1, 1 };

  if (dragging && context->travelled && grabs_selection (context, &context->press))
    {
      show_move (context, event, preview);
      return;
    }

  if (dragging && context->tool == &sc_marquee_tool)
    block = sc_painting_get_block (context, event, FALSE);
  block = sc_rect_intersect (block, sc_grid_get_extent (&context->map->info.grid));

  preview->rover = sc_cell_set_new_rect (block);
  preview->cursor = !dragging && grabs_selection (context, event) ? "move" : NULL;
  preview->status = block.width > 1 || block.height > 1 ? sc_painting_describe_block (block) : NULL;
}

const ScTool sc_marquee_tool = {
  .id = "marquee",
  .label = N_ ("Select Rectangle"),
  .hint = N_ ("Drag to select · Shift adds · Ctrl subtracts · Drag the selection to move it · "
              "Right-click clears it"),
  .icon_name = "sc-tool-marquee-symbolic",
  .accel = "r",
  .group = SC_TOOL_GROUP_SELECT,
  .bulk = SC_BULK_ON_RELEASE,
  .drag = drag,
  .release = release,
  .preview = show,
};

const ScTool sc_wand_tool = {
  .id = "wand",
  .label = N_ ("Magic Wand"),
  .hint = N_ ("Click to select an area of one tile · Shift adds · Ctrl subtracts · Drag the "
              "selection to move it"),
  .icon_name = "sc-tool-wand-symbolic",
  .accel = "w",
  .group = SC_TOOL_GROUP_SELECT,
  .bulk = SC_BULK_ON_RELEASE,
  .drag = drag,
  .release = release,
  .preview = show,
};

const ScTool sc_same_tile_tool = {
  .id = "same-tile",
  .label = N_ ("Select Same Tile"),
  .hint = N_ ("Click to select a tile wherever it is · Shift adds · Ctrl subtracts · Drag the "
              "selection to move it"),
  .icon_name = "sc-tool-same-tile-symbolic",
  .accel = "s",
  .group = SC_TOOL_GROUP_SELECT,
  .bulk = SC_BULK_ON_RELEASE,
  .drag = drag,
  .release = release,
  .preview = show,
};
