/* Distances at the table: the ruler, range rings and firing arcs. */

#pragma once

#include "tile/tools/sc-tool-preview.h"

/* Of a map: what one cell stands for, such as 1000 and "km". */
#define SC_PROPERTY_SCALE "scale"           /* float */
#define SC_PROPERTY_SCALE_UNIT "scale-unit" /* string */

/* Of a unit, or else of its map. */
#define SC_PROPERTY_RANGES "ranges" /* string: the radii of the rings in cells, such as "3 6 9" */
#define SC_PROPERTY_ARCS "arcs"     /* int: how many equal firing arcs; 6 on hexes, else 4 */

/* In cells: the moves on hexes, and elsewhere the straight line between the middles. */
double sc_measure_distance (const ScGrid *grid, ScCell from, ScCell to);

/* Such as "4 cells · 5000 km". */
char *sc_measure_describe (const ScTileMap *map, ScCell from, ScCell to);

void sc_measure_add_ranges (ScToolPreview *preview,
                            const ScTileMap *map,
                            const ScLayer *layer,
                            const ScMapObject *unit);
