/* The Edit menu. Cells and objects are never selected together, and these act on whichever is. */

#pragma once

#include "tile/edit/sc-tile-editor.h"

gboolean sc_tile_editor_has_selection (ScTileEditor *self);
/* The objects of the current layer if it holds objects, or else the cells. */
void sc_tile_editor_select_all (ScTileEditor *self);
void sc_tile_editor_select_none (ScTileEditor *self);
void sc_tile_editor_invert_selection (ScTileEditor *self);

gboolean sc_tile_editor_delete (ScTileEditor *self, GError **error);

/* The selection as a little map of its own, which sc_tile_map_serialize() can put on a clipboard.
 */
ScTileMap *sc_tile_editor_copy (ScTileEditor *self, GError **error);

/* Objects are added round the pixel @at, or where they were if it is NULL. Tiles become the stamp.
 * Tilesets that the map lacks are added when their tiles land. */
gboolean
sc_tile_editor_paste (ScTileEditor *self, const ScTileMap *clip, const ScPoint *at, GError **error);

/* These take the tiles along with the selection: see sc_tile_editor_list_tile_layers(). */
gboolean sc_tile_editor_move_cells (
  ScTileEditor *self, ScCell from, ScCell to, gboolean keep_original, GError **error);
gboolean sc_tile_editor_transform_cells (ScTileEditor *self, ScTransform transform, GError **error);
