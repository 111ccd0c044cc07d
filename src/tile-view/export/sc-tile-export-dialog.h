/* Choosing how a tile map is exported or printed, with a preview. */

#pragma once

#include "tile-view/sc-tile-page.h"
#include "tile/export/sc-tile-output.h"

typedef enum {
  SC_TILE_EXPORT_FILE,
  SC_TILE_EXPORT_POSTER, /* a file, starting with the poster chosen */
  SC_TILE_EXPORT_PRINT,
} ScTileExportPurpose;

typedef void (*ScTileOutputFunc) (ScTilePage *page, const ScTileOutput *output);

/* @chosen runs if the user accepts. */
void sc_tile_export_dialog_present (ScTilePage *page,
                                    ScTileExportPurpose purpose,
                                    ScTileOutputFunc chosen);
