/* Edits to the tree of layers. Each is one undo step, or fails and changes nothing. */

#pragma once

#include "tile/edit/sc-tile-editor.h"

/* Adds a layer above the current one, with a name that is not taken, and makes it current. */
gboolean sc_tile_editor_add_layer (ScTileEditor *self, ScLayerKind kind, GError **error);
/* The copy becomes current. */
gboolean sc_tile_editor_duplicate_layer (ScTileEditor *self, guint id, GError **error);
/* Puts the layer in a new group, which becomes current. */
gboolean sc_tile_editor_group_layer (ScTileEditor *self, guint id, GError **error);
/* If it was the current layer, its neighbour becomes current. */
gboolean sc_tile_editor_remove_layer (ScTileEditor *self, guint id, GError **error);

/* Replaces a group by what it holds. */
gboolean sc_tile_document_ungroup_layer (ScTileDocument *self, guint id, GError **error);
gboolean sc_tile_document_remove_layer (ScTileDocument *self, guint id, GError **error);

/* Moves a layer to just below the child of @group (0 is the root) that is now at @index, counted
 * from the bottom. An @index of -1, or past the last child, is the top. */
gboolean sc_tile_document_move_layer (
  ScTileDocument *self, guint id, guint group, int index, GError **error);
/* Moves it one place up or down, which may take it into a group or out of one. */
gboolean sc_tile_document_raise_layer (ScTileDocument *self, guint id, gboolean up, GError **error);

/* Copies @info: name, visibility, lock, opacity, properties and the rest. */
gboolean sc_tile_document_set_layer_info (
  ScTileDocument *self, const char *label, guint id, const ScLayerInfo *info, GError **error);

/* Unlike sc_tile_map_find_layer(), this fails for the root, and says that the layer is gone. */
ScLayer *sc_tile_map_require_layer (const ScTileMap *map, guint id, GError **error);

/* Whether tools may change what @layer holds: it is neither locked nor hidden. */
gboolean sc_layer_check_editable (const ScLayer *layer, GError **error);

/* The layer that tiles go to, if there is one and it may be changed. */
const ScLayer *sc_tile_editor_check_tile_layer (ScTileEditor *self, GError **error);

/* The layers of @map, which may be a copy, that selections and the eraser change, bottom first:
 * that one or, with "all-layers", every tile layer that may be changed. NULL if there is none. */
GPtrArray *
sc_tile_editor_list_tile_layers (ScTileEditor *self, const ScTileMap *map, GError **error);

/* A stamp of the tiles in @region: of the layer that tiles go to, even if it is locked, or with
 * "all-layers" of those that are listed. NULL if there are none. */
ScStamp *sc_tile_editor_capture (ScTileEditor *self, const ScCellSet *region);

/* Adds an empty layer with a free name to @map, a copy, above the layer @below or else on top. */
ScLayer *sc_tile_map_insert_layer (ScTileMap *map, ScLayerKind kind, guint below);
/* Applies such a copy, and makes its layer @id current. */
gboolean sc_tile_editor_apply_and_choose (
  ScTileEditor *self, const char *label, const ScTileMap *map, guint id, GError **error);
