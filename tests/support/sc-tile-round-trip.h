/* The check that the fuzz targets of Tiled's formats share. */

#pragma once

#include "tile/io/sc-tile-io.h"

/* If @data reads as a map, or as a tileset, then what is written must read again, and be written
 * the same way the second time. It aborts otherwise. No other file is ever opened. */
void sc_test_round_trip_map (const guint8 *data, gsize size, ScTileSyntax syntax);
void sc_test_round_trip_tileset (const guint8 *data, gsize size, ScTileSyntax syntax);
