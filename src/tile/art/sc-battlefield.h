/* Seeded terrain, as a start to paint on. */

#pragma once

#include "tile/art/sc-art.h"

typedef enum {
  SC_BATTLEFIELD_ASTEROIDS,
  SC_BATTLEFIELD_NEBULA,
  SC_BATTLEFIELD_SURFACE,
} ScBattlefield;

/* A map as from sc_art_new_map(), with terrain on it. The same arguments give the same map. In
 * space, the left and right edges are kept clear of bodies for the fleets to deploy in; on the
 * surface, a road joins them. Reports progress to @cancellable. */
ScTileMap *sc_battlefield_generate (ScBattlefield kind,
                                    int width,
                                    int height,
                                    ScArtGrid grid,
                                    guint32 seed,
                                    GCancellable *cancellable,
                                    GError **error);
