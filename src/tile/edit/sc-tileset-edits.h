/* Edits to a map's tilesets, named by their index in its list. Each is one undo step, or fails and
 * changes nothing. */

#pragma once

#include "tile/edit/sc-tile-document.h"
#include "tile/edit/sc-tileset-repair.h"
#include "tile/io/sc-map-dependencies.h"

/* Lists @tileset last: one from sc_tileset_load(), or sc_tileset_new_sheet() for an image. It is
 * refused if it has no tiles, or if the map has it already. */
gboolean sc_tile_document_add_tileset (ScTileDocument *self, ScTileset *tileset, GError **error);

/* Also clears the cells and removes the objects that show its tiles. */
gboolean sc_tile_document_remove_tileset (ScTileDocument *self, guint index, GError **error);

/* Replaces it by @edited, a copy. A built-in tileset becomes part of the map. */
gboolean sc_tile_document_set_tileset (
  ScTileDocument *self, const char *label, guint index, ScTileset *edited, GError **error);

/* These make the map hold its own copy of the tileset, or write one to @file and use that. */
gboolean sc_tile_document_embed_tileset (ScTileDocument *self, guint index, GError **error);
gboolean
sc_tile_document_save_tileset_as (ScTileDocument *self, guint index, GFile *file, GError **error);

/* Uses @file wherever the map uses @link, one of sc_tile_map_list_links(). */
gboolean
sc_tile_document_locate (ScTileDocument *self, const ScLink *link, GFile *file, GError **error);

/* Renumbers the tileset's own data, and the tiles of every open map that uses it, so that each
 * shows the art that it did. Without @renumber, it only accepts the new width. */
gboolean sc_tile_document_repair_tileset (ScTileDocument *self,
                                          guint index,
                                          gboolean renumber,
                                          GError **error);
