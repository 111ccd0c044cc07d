#include "tile/tools/sc-painting.h"

#include "base/sc-error.h"
#include "tile/edit/sc-cell-shapes.h"
#include "tile/edit/sc-layer-edits.h"
#include "tile/edit/sc-pattern.h"
#include "tile/edit/sc-tile-import.h"

#include <glib/gi18n.h>

/* On an infinite map, so that one drag stays within a layer's limit. */
#define MAX_BLOCK_SIDE 8192

ScCellSet *
sc_painting_clip (ScToolContext *context, const ScCellSet *region)
{
  const ScCellSet *selection = sc_tile_editor_get_selected_cells (context->editor);

  if (selection != NULL)
    return sc_cell_set_combine (region, SC_SET_INTERSECT, selection);
  return sc_cell_set_clip (region, sc_grid_get_extent (&context->map->info.grid));
}

gboolean
sc_painting_check (ScToolContext *context, const ScCellSet *region, GError **error)
{
  g_autoptr (ScCellSet) on_map =
    sc_cell_set_clip (region, sc_grid_get_extent (&context->map->info.grid));
  g_autoptr (ScCellSet) allowed = sc_painting_clip (context, region);

  if (sc_tile_editor_check_tile_layer (context->editor, error) == NULL)
    return FALSE;
  if (sc_cell_set_is_empty (on_map))
    return sc_fail (error, SC_ERROR_REFUSED, _ ("That is outside the map."));
  if (sc_cell_set_is_empty (allowed))
    return sc_fail (error, SC_ERROR_REFUSED,
                    _ ("That is outside the selection. Use Select None to paint anywhere."));
  return TRUE;
}

const ScLayer *
sc_painting_begin (ScToolContext *context, const char *label, GError **error)
{
  const ScLayer *layer = sc_tile_editor_check_tile_layer (context->editor, error);

  if (layer == NULL)
    return NULL;

  sc_tile_editor_set_layer (context->editor, layer->id);
  if (!sc_tile_document_in_gesture (context->document))
    sc_tile_document_begin_gesture (context->document, label);
  return sc_tile_editor_get_tile_layer (context->editor);
}

static const ScStamp *
check_stamp (ScToolContext *context, GError **error)
{
  const ScStamp *stamp = sc_tile_editor_get_stamp (context->editor);

  if (stamp == NULL)
    sc_fail (error, SC_ERROR_REFUSED, _ ("There are no tiles to paint with. Add a tileset first."));
  return stamp;
}

ScStamp *
sc_painting_import_stamp (ScToolContext *context, GError **error)
{
  const ScStamp *stamp = check_stamp (context, error);
  g_autoptr (ScTileMap) numbering = sc_tile_map_new_like (context->map);
  g_autoptr (ScStamp) imported = stamp != NULL ? sc_stamp_import (stamp, numbering, error) : NULL;

  if (imported == NULL || numbering->tilesets->len == context->map->tilesets->len)
    return g_steal_pointer (&imported);

  /* Only the whole map knows which numbers are free. */
  g_autoptr (ScTileMap) map = sc_tile_document_copy_map (context->document);
  g_autoptr (ScStamp) added = sc_stamp_import (stamp, map, error);

  return added != NULL && sc_tile_document_apply (context->document, _ ("Add Tileset"), map, error)
           ? g_steal_pointer (&added)
           : NULL;
}

typedef struct {
  const ScPattern *pattern;
  const ScCellSet *region;
} Cover;

static ScRect
write_cover (ScCells *cells, gpointer user_data)
{
  const Cover *cover = user_data;

  sc_pattern_paint (cover->pattern, cells, cover->region);
  return sc_cell_set_get_bounds (cover->region);
}

static gboolean
write_pattern (ScToolContext *context,
               const ScStamp *stamp,
               const ScCellSet *region,
               ScCell origin,
               GError **error)
{
  gboolean random = sc_tile_editor_get_settings (context->editor)->random;
  g_autoptr (ScPattern) pattern = sc_pattern_new (stamp, origin, random ? context->rand : NULL);
  g_autoptr (ScCellSet) allowed = sc_painting_clip (context, region);

  return sc_tile_document_write_cells (context->document,
                                       sc_tile_editor_get_tile_layer (context->editor)->id,
                                       write_cover, &(Cover){ pattern, allowed }, error);
}

gboolean
sc_painting_cover (
  ScToolContext *context, const char *label, const ScCellSet *region, ScCell origin, GError **error)
{
  if (sc_painting_begin (context, label, error) == NULL)
    return FALSE;

  g_autoptr (ScStamp) stamp = sc_painting_import_stamp (context, error);

  return stamp != NULL && write_pattern (context, stamp, region, origin, error);
}

gboolean
sc_painting_erase (ScToolContext *context, const ScCellSet *region, GError **error)
{
  return sc_painting_begin (context, _ ("Erase"), error) != NULL &&
         write_pattern (context, NULL, region, (ScCell){ 0, 0 }, error);
}

void
sc_painting_show_region (ScToolContext *context, const ScCellSet *region, ScToolPreview *preview)
{
  preview->rover = sc_cell_set_clip (region, sc_grid_get_extent (&context->map->info.grid));
  preview->refused = !sc_painting_check (context, region, NULL);
}

void
sc_painting_show_cover (ScToolContext *context,
                        const ScCellSet *region,
                        ScCell origin,
                        ScToolPreview *preview)
{
  const ScStamp *stamp = sc_tile_editor_get_stamp (context->editor);

  sc_painting_show_region (context, region, preview);
  if (stamp == NULL || preview->refused ||
      sc_cell_set_get_size (preview->rover) > (guint64) SC_MAX_GHOST_CELLS ||
      (gint64) stamp->bounds.width * stamp->bounds.height > (gint64) SC_MAX_GHOST_CELLS)
    return;

  /* Seeded by the place, so that a random ghost holds still. */
  g_autoptr (GRand) rand = g_rand_new_with_seed ((guint32) origin.x * 65599 + (guint32) origin.y);
  g_autoptr (ScPattern) pattern = sc_pattern_new (
    stamp, origin, sc_tile_editor_get_settings (context->editor)->random ? rand : NULL);
  g_autoptr (ScCellSet) allowed = sc_painting_clip (context, region);

  preview->ghost = sc_cells_new ();
  preview->ghost_map = sc_tile_map_new_like (stamp->map);
  sc_pattern_paint (pattern, preview->ghost, allowed);
}

ScCellSet *
sc_painting_move_outline (const ScCellMove *move, const ScCellSet *region)
{
  ScRect bounds = sc_cell_set_get_bounds (region);
  ScCell corner = sc_cell_move_apply (move, (ScCell){ bounds.x, bounds.y });

  if (sc_cell_set_get_size (region) <= (guint64) SC_MAX_GHOST_CELLS)
    return sc_cell_move_apply_to_set (move, region);
  return sc_cell_set_new_rect ((ScRect){ corner.x, corner.y, bounds.width, bounds.height });
}

const ScToolEvent *
sc_painting_get_stroke_start (ScToolContext *context, const ScToolEvent *event)
{
  if (context->dragging && event != &context->press)
    return &context->last;
  return context->has_line_start && event->modifiers & SC_MODIFIER_SHIFT ? &context->line_start
                                                                         : event;
}

ScCellSet *
sc_painting_get_stroke (ScToolContext *context, const ScToolEvent *event)
{
  return sc_cell_set_new_stroke (&context->map->info.grid,
                                 sc_painting_get_stroke_start (context, event)->cell, event->cell,
                                 sc_tile_editor_get_settings (context->editor)->brush_size);
}

ScRect
sc_painting_get_block (ScToolContext *context, const ScToolEvent *event, gboolean square)
{
  ScCell from = context->dragging ? context->press.cell : event->cell;
  int limit = context->map->info.grid.infinite ? MAX_BLOCK_SIDE - 1 : 2 * SC_TILE_MAX_SIDE;
  int across = CLAMP (event->cell.x - from.x, -limit, limit);
  int down = CLAMP (event->cell.y - from.y, -limit, limit);

  if (square)
    {
      int side = MAX (ABS (across), ABS (down));

      across = across < 0 ? -side : side;
      down = down < 0 ? -side : side;
    }
  return sc_rect_from_corners (from.x, from.y, from.x + across, from.y + down);
}

char *
sc_painting_describe_block (ScRect block)
{
  return g_strdup_printf (_ ("%d × %d cells"), block.width, block.height);
}

gboolean
sc_painting_capture (ScToolContext *context, const ScToolEvent *event, GError **error)
{
  if (event->button != SC_BUTTON_SECONDARY)
    return TRUE;

  const ScLayer *current = sc_tile_editor_get_tile_layer (context->editor);
  g_autoptr (ScCellSet) block =
    sc_cell_set_new_rect (sc_painting_get_block (context, event, FALSE));
  g_autoptr (ScStamp) stamp =
    current != NULL ? sc_stamp_new (context->map, current->cells, block) : NULL;
  gboolean is_empty = stamp == NULL;

  /* Where the current layer has nothing, the user means what they can see. */
  for (const ScLayer *layer = context->map->root; is_empty && layer != NULL;
       layer = sc_layer_next (layer))
    {
      ScStamp *seen = layer->cells != NULL && sc_layer_get_state (layer).visible
                        ? sc_stamp_new (context->map, layer->cells, block)
                        : NULL;

      if (seen != NULL)
        {
          g_clear_pointer (&stamp, sc_stamp_unref);
          stamp = seen;
        }
    }

  if (stamp == NULL)
    return sc_fail (error, SC_ERROR_REFUSED, _ ("There is no tile there to pick."));
  sc_tile_editor_set_stamp (context->editor, stamp);
  return TRUE;
}

gboolean
sc_painting_show_capture (ScToolContext *context, const ScToolEvent *event, ScToolPreview *preview)
{
  if (event->button != SC_BUTTON_SECONDARY)
    return FALSE;

  ScRect block = sc_rect_intersect (sc_painting_get_block (context, event, FALSE),
                                    sc_grid_get_extent (&context->map->info.grid));

  preview->rover = sc_cell_set_new_rect (block);
  preview->status = sc_painting_describe_block (block);
  return TRUE;
}

gboolean
sc_painting_transform_stamp (ScToolContext *context, ScTransform transform, GError **error)
{
  const ScStamp *stamp = check_stamp (context, error);

  if (stamp == NULL)
    return FALSE;

  g_autoptr (ScStamp) changed = sc_stamp_transform (stamp, transform);

  sc_tile_editor_set_stamp (context->editor, changed);
  return TRUE;
}
