/* What a tile map may hold. The readers refuse more, so editors must not make more. */

#pragma once

#define SC_TILE_MAX_FILE_SIZE (400 * 1024 * 1024)
#define SC_TILE_MAX_SIDE 65536                /* cells along a side of a finite map */
#define SC_TILE_MAX_COORDINATE 1000000        /* cells from the origin, on an infinite map */
#define SC_TILE_MAX_LAYER_CELLS (8192 * 8192) /* cells in one layer */
#define SC_TILE_MAX_CELLS (4 * SC_TILE_MAX_LAYER_CELLS) /* cells in all layers together */
/* In all layers of an infinite map, whose file has an element for each 16 × 16 of them. */
#define SC_TILE_MAX_INFINITE_CELLS SC_TILE_MAX_LAYER_CELLS
#define SC_TILE_MAX_LAYERS 4096
#define SC_TILE_MAX_NESTING 64 /* groups in groups, and properties in properties */
#define SC_TILE_MAX_TILESETS 4096
#define SC_TILE_MAX_TILE_SIZE 16384            /* pixels along a side of a cell or a tile */
#define SC_TILE_MAX_IMAGE_SIDE 32767           /* pixels */
#define SC_TILE_MAX_IMAGE_PIXELS (8192 * 8192) /* in one image */
#define SC_TILE_MAX_TOTAL_PIXELS (4 * SC_TILE_MAX_IMAGE_PIXELS) /* in all of a map's images */
#define SC_TILE_MAX_ELEMENTS 1000000   /* objects, properties and the like, in one file */
#define SC_TILE_MAX_ATTRIBUTES 3000000 /* of all those together */
#define SC_TILE_MAX_ID 0x3fffffff      /* of a layer or an object */
#define SC_TILE_MAX_WANG_COLORS 254
