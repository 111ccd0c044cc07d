/* Edits to a map as a whole. Each is one undo step, or fails and changes nothing. */

#pragma once

#include "tile/edit/sc-tile-editor.h"

/* Copies @info: properties, background, cell size and the rest. A map that stops being infinite is
 * fitted round its tiles. To change the size, resize. */
gboolean sc_tile_document_set_map_info (ScTileDocument *self,
                                        const char *label,
                                        const ScMapInfo *info,
                                        GError **error);

/* @anchor is the part of the map that stays put. Tiles that fall outside are cut off, and objects
 * move with the cells. */
gboolean sc_tile_document_resize (
  ScTileDocument *self, int width, int height, ScAlignment anchor, GError **error);

/* Cuts the map down to the box round the selected cells. */
gboolean sc_tile_editor_crop (ScTileEditor *self, GError **error);

/* Cuts a finite map down to the box round the tiles of all its layers. */
gboolean sc_tile_document_crop_to_tiles (ScTileDocument *self, GError **error);

/* Replaces one tile by another in every unlocked layer, however it is flipped, in cells and in tile
 * objects. A @to of 0 erases the cells. @n_replaced may be NULL. */
gboolean sc_tile_document_replace_tile (
  ScTileDocument *self, ScGid from, ScGid to, guint64 *n_replaced, GError **error);
