#include "tile/tools/sc-picking.h"

#include "base/sc-error.h"
#include "tile/edit/sc-layer-edits.h"
#include "tile/tools/sc-painting.h"

#include <glib/gi18n.h>

/* The topmost layer that shows a tile in @block, or NULL. */
static const ScLayer *
find_seen_layer (const ScTileMap *map, const ScCellSet *block)
{
  const ScLayer *seen = NULL;

  for (const ScLayer *layer = map->root; layer != NULL; layer = sc_layer_next (layer))
    {
      g_autoptr (ScCells) cells = layer->cells != NULL && sc_layer_get_state (layer).visible
                                    ? sc_cells_extract (layer->cells, block)
                                    : NULL;

      if (cells != NULL && !sc_rect_is_empty (sc_cells_get_bounds (cells)))
        seen = layer;
    }
  return seen;
}

gboolean
sc_picking_release (ScToolContext *context, const ScToolEvent *event, GError **error)
{
  if (event->button != SC_BUTTON_SECONDARY)
    return TRUE;

  g_autoptr (ScCellSet) block =
    sc_cell_set_new_rect (sc_painting_get_block (context, event, FALSE));
  const ScLayer *seen = find_seen_layer (context->map, block);

  if (seen != NULL && event->modifiers & SC_MODIFIER_CONTROL)
    {
      sc_tile_editor_set_layer (context->editor, seen->id);
      return TRUE;
    }

  g_autoptr (ScStamp) stamp = sc_tile_editor_capture (context->editor, block);

  /* Where the current layer has nothing, the user means what they can see. */
  if (stamp == NULL && seen != NULL)
    stamp = sc_stamp_new (context->map, seen->cells, block);
  if (stamp == NULL)
    return sc_fail (error, SC_ERROR_REFUSED, _ ("There is no tile there to pick."));

  sc_tile_editor_set_stamp (context->editor, stamp);
  return TRUE;
}

gboolean
sc_picking_show (ScToolContext *context, const ScToolEvent *event, ScToolPreview *preview)
{
  if (event->button != SC_BUTTON_SECONDARY)
    return FALSE;

  ScRect block = sc_rect_intersect (sc_painting_get_block (context, event, FALSE),
                                    sc_grid_get_extent (&context->map->info.grid));

  preview->rover = sc_cell_set_new_rect (block);
  preview->status = sc_painting_describe_block (block);
  return TRUE;
}
