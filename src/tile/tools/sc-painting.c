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

/* In the numbering of the map. Layers that were looked up before are no longer good. */
static ScStamp *
import_stamp (ScToolContext *context, GError **error)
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

/* Of layers that share a name, the one that the tiles came from is meant. */
static const ScLayer *
find_namesake (const ScTileMap *map, const ScLayer *part)
{
  const ScLayer *found = NULL;

  for (const ScLayer *layer = map->root; layer != NULL; layer = sc_layer_next (layer))
    if (layer->cells != NULL && g_str_equal (layer->info.name, part->info.name) &&
        (found == NULL || layer->id == part->id))
      found = layer;
  return found;
}

/* The id of the layer for a layer of a stamp, which is made above @below if need be; or 0. */
static guint
claim_layer (ScToolContext *context, const ScLayer *part, guint below, GError **error)
{
  const ScLayer *namesake = find_namesake (context->map, part);

  if (namesake != NULL)
    return sc_layer_check_editable (namesake, error) ? namesake->id : 0;

  g_autoptr (ScTileMap) map = sc_tile_document_copy_map (context->document);
  ScLayer *layer = sc_tile_map_insert_layer (map, SC_LAYER_TILES, below);

  sc_replace_string (&layer->info.name, part->info.name);
  return sc_tile_document_apply (context->document, _ ("Add Layer"), map, error) ? layer->id : 0;
}

typedef struct {
  ScStampFunc func;
  gpointer user_data;
  const ScStamp *stamp;
  const ScCells *source;
} Stamping;

static ScRect
write_stamp (ScCells *cells, gpointer user_data)
{
  const Stamping *stamping = user_data;

  return stamping->func (stamping->stamp, stamping->source, cells, stamping->user_data);
}

gboolean
sc_painting_put_stamp (
  ScToolContext *context, const char *label, ScStampFunc func, gpointer user_data, GError **error)
{
  g_autoptr (ScStamp) stamp =
    sc_painting_begin (context, label, error) != NULL ? import_stamp (context, error) : NULL;

  if (stamp == NULL)
    return FALSE;

  guint id = sc_tile_editor_get_tile_layer (context->editor)->id;
  Stamping stamping = { func, user_data, stamp, stamp->cells };

  if (!sc_stamp_is_layered (stamp))
    return sc_tile_document_write_cells (context->document, id, write_stamp, &stamping, error);

  for (const ScLayer *part = sc_layer_next (stamp->map->root); part != NULL;
       part = sc_layer_next (part))
    {
      id = claim_layer (context, part, id, error);
      stamping.source = part->cells;
      if (id == 0 ||
          !sc_tile_document_write_cells (context->document, id, write_stamp, &stamping, error))
        return FALSE;
    }
  return TRUE;
}

void
sc_painting_show_stamp (const ScStamp *stamp,
                        ScStampFunc func,
                        gpointer user_data,
                        ScToolPreview *preview)
{
  preview->ghost_map = sc_tile_map_new_like (stamp->map);
  if (!sc_stamp_is_layered (stamp))
    func (stamp, stamp->cells, sc_tool_preview_add_ghost (preview), user_data);
  for (const ScLayer *part = sc_layer_next (stamp->map->root); part != NULL;
       part = sc_layer_next (part))
    func (stamp, part->cells, sc_tool_preview_add_ghost (preview), user_data);
}

ScRect
sc_painting_write_moved (const ScStamp *stamp,
                         const ScCells *source,
                         ScCells *target,
                         gpointer user_data)
{
  const ScCellMove *move = user_data;

  return sc_cell_move_copy (move, source, target, sc_grid_get_extent (&move->grid), NULL);
}

typedef struct {
  const ScCellSet *region;
  ScCell origin;
  GRand *rand;
} Cover;

static ScRect
write_cover (const ScStamp *stamp, const ScCells *source, ScCells *target, gpointer user_data)
{
  const Cover *cover = user_data;
  g_autoptr (ScPattern) pattern = sc_pattern_new (stamp, source, cover->origin, cover->rand);

  sc_pattern_paint (pattern, target, cover->region);
  return sc_cell_set_get_bounds (cover->region);
}

gboolean
sc_painting_cover (
  ScToolContext *context, const char *label, const ScCellSet *region, ScCell origin, GError **error)
{
  gboolean random = sc_tile_editor_get_settings (context->editor)->random;
  g_autoptr (ScCellSet) allowed = sc_painting_clip (context, region);

  return sc_painting_put_stamp (context, label, write_cover,
                                &(Cover){ allowed, origin, random ? context->rand : NULL }, error);
}

static ScRect
write_nothing (ScCells *cells, gpointer region)
{
  sc_cells_erase (cells, region);
  return sc_cell_set_get_bounds (region);
}

gboolean
sc_painting_erase (ScToolContext *context, const ScCellSet *region, GError **error)
{
  if (sc_painting_begin (context, _ ("Erase"), error) == NULL)
    return FALSE;

  g_autoptr (GPtrArray) layers =
    sc_tile_editor_list_tile_layers (context->editor, context->map, NULL);
  g_autoptr (ScCellSet) allowed = sc_painting_clip (context, region);

  for (guint i = 0; i < layers->len; i++)
    if (!sc_tile_document_write_cells (context->document, ((ScLayer *) layers->pdata[i])->id,
                                       write_nothing, allowed, error))
      return FALSE;
  return TRUE;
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
  g_autoptr (ScCellSet) allowed = sc_painting_clip (context, region);
  gboolean random = sc_tile_editor_get_settings (context->editor)->random;

  sc_painting_show_stamp (stamp, write_cover, &(Cover){ allowed, origin, random ? rand : NULL },
                          preview);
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
sc_painting_transform_stamp (ScToolContext *context, ScTransform transform, GError **error)
{
  const ScStamp *stamp = check_stamp (context, error);

  if (stamp == NULL)
    return FALSE;

  g_autoptr (ScStamp) changed = sc_stamp_transform (stamp, transform);

  sc_tile_editor_set_stamp (context->editor, changed);
  return TRUE;
}
