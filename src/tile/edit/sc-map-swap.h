/* The difference between two states of a map, which is what an undo step holds. */

#pragma once

#include "tile/model/sc-tile-map.h"

typedef enum {
  SC_TILE_CHANGE_CELLS = 1 << 0,
  SC_TILE_CHANGE_OBJECTS = 1 << 1,    /* added, removed, changed or reordered */
  SC_TILE_CHANGE_LAYER_INFO = 1 << 2, /* the ScLayerInfo of some layer */
  SC_TILE_CHANGE_LAYERS = 1 << 3,     /* added, removed or moved, with all that they hold */
  SC_TILE_CHANGE_MAP = 1 << 4,        /* the ScMapInfo: size, grid or properties */
  SC_TILE_CHANGE_TILESETS = 1 << 5,   /* the list, or the content or image of one */
} ScTileChangeKinds;

typedef struct {
  ScTileChangeKinds kinds;
  guint layer;  /* the layer whose cells, objects or info changed; 0 if several did */
  ScRect cells; /* holds every cell that changed */
  ScBox pixels; /* holds the changed objects, before and after, with their layers' offsets */
} ScTileChange;

typedef struct ScMapSwap ScMapSwap;

/* Takes @other, and keeps only the parts of it that differ from @live. NULL if none do. */
ScMapSwap *sc_map_swap_new (const ScTileMap *live, ScTileMap *other);
void sc_map_swap_free (ScMapSwap *self);

/* Exchanges the held state with that of @live, so a second call undoes the first. */
void sc_map_swap_apply (ScMapSwap *self, ScTileMap *live);

/* The same in both directions. */
const ScTileChange *sc_map_swap_get_change (const ScMapSwap *self);
gsize sc_map_swap_get_memory (const ScMapSwap *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ScMapSwap, sc_map_swap_free)
