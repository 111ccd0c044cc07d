/* Words for what is on a tile map, for the status line, tooltips and lists. All are plain text. */

#pragma once

#include "tile/model/sc-tile-map.h"

char *sc_describe_tileset (const ScTileset *tileset);

/* Such as "Cruiser", "water (surface 12)" or "desert 30". */
char *sc_describe_tile (const ScTileRef *tile);

/* The cell under @pixel, its topmost tile and its topmost object: "3, 7 · Ground: desert 30". */
char *sc_describe_place (const ScTileMap *map, ScCell cell, ScPoint pixel, gboolean numbered);

/* Such as "12 of 64 units". */
char *sc_describe_unit_count (const ScTileMap *map);
