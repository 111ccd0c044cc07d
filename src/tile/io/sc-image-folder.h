#pragma once

#include "tile/model/sc-tileset.h"

/* A collection with a tile for each image in @folder, in the order of their names. */
ScTileset *sc_tileset_load_folder (GFile *folder, GCancellable *cancellable, GError **error);
