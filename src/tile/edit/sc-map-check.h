/* What no edit may do to a map, whichever way it is made. */

#pragma once

#include "tile/model/sc-tile-map.h"

/* Whether @live may become @edited: it stays within the limits, so that it can be opened again, and
 * gains no unit that a cap forbids. */
gboolean sc_tile_map_check_edit (const ScTileMap *live, const ScTileMap *edited, GError **error);

/* The part of that which painting can break, and which is quick enough for each step of a stroke.
 */
gboolean sc_tile_map_check_growth (const ScTileMap *live, const ScTileMap *edited, GError **error);

gboolean sc_grid_check_limits (const ScGrid *grid, GError **error);
