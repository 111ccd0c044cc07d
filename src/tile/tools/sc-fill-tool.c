#include "tile/edit/sc-cell-shapes.h"
#include "tile/tools/sc-painting.h"
#include "tile/tools/sc-tool-rows.h"

#include <glib/gi18n.h>

static ScCellSet *
find_area (ScToolContext *context, const ScToolEvent *event)
{
  const ScCells *cells = sc_tile_editor_get_tile_layer (context->editor)->cells;
  const ScCellSet *selection = sc_tile_editor_get_selected_cells (context->editor);
  const ScGrid *grid = &context->map->info.grid;

  if (!(event->modifiers & SC_MODIFIER_SHIFT))
    return sc_cell_set_new_flood (context->map, cells, event->cell, selection);
  return selection != NULL ? sc_cell_set_ref (selection)
                           : sc_cell_set_new_rect (sc_cells_get_reach (cells, grid, event->cell));
}

static gboolean
press (ScToolContext *context, const ScToolEvent *event, GError **error)
{
  g_autoptr (ScCellSet) start =
    sc_cell_set_new_rect ((ScRect){ event->cell.x, event->cell.y, 1, 1 });

  if (event->button != SC_BUTTON_PRIMARY)
    return TRUE;
  if (!sc_painting_check (context, start, error))
    return FALSE;

  g_autoptr (ScCellSet) area = find_area (context, event);

  return sc_painting_cover (context, _ ("Fill"), area, event->cell, error);
}

static void
show (ScToolContext *context, const ScToolEvent *event, ScToolPreview *preview)
{
  g_autoptr (ScCellSet) start =
    sc_cell_set_new_rect ((ScRect){ event->cell.x, event->cell.y, 1, 1 });

  if (!sc_painting_show_capture (context, event, preview))
    sc_painting_show_cover (context, start, event->cell, preview);
}

const ScTool sc_fill_tool = {
  .id = "fill",
  .label = N_ ("Fill"),
  .hint = N_ ("Click to fill an area · Shift+click fills the selection or the layer · Right-click "
              "picks a tile"),
  .icon_name = "sc-tool-fill-symbolic",
  .accel = "f",
  .group = SC_TOOL_GROUP_PAINT,
  .press = press,
  .release = sc_painting_capture,
  .transform = sc_painting_transform_stamp,
  .preview = show,
};
