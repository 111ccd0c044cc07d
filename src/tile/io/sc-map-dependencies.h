/* The other files that a map depends on: finding those that are missing, and pointing elsewhere. */

#pragma once

#include "tile/io/sc-tile-io.h"

typedef enum {
  SC_LINK_TILESET,
  SC_LINK_IMAGE,
  SC_LINK_TEMPLATE,
} ScLinkKind;

typedef struct {
  ScLinkKind kind;
  ScFileRef ref;
  gboolean missing;
} ScLink;

/* An array of ScLink that owns them, each file once. */
GArray *sc_tile_map_list_links (const ScTileMap *map);

/* Loads @file, and returns a copy of @map that uses it wherever it used @link: Locate, or a reload
 * when @file is the link's own. Tilesets, images and objects that did not change are the same
 * pointers in both maps. */
ScTileMap *
sc_tile_map_relink (const ScTileMap *map, const ScLink *link, GFile *file, GError **error);
