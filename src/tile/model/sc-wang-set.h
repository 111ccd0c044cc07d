/* Which terrain each edge and corner of a tile shows, so that a brush can pick tiles that fit. */

#pragma once

#include "tile/model/sc-properties.h"

typedef enum {
  SC_WANG_MIXED,
  SC_WANG_CORNER,
  SC_WANG_EDGE,
} ScWangType;

/* Even slots are edges, odd ones are corners. */
typedef enum {
  SC_WANG_N,
  SC_WANG_NE,
  SC_WANG_E,
  SC_WANG_SE,
  SC_WANG_S,
  SC_WANG_SW,
  SC_WANG_W,
  SC_WANG_NW,
  SC_WANG_N_SLOTS,
} ScWangSlot;

typedef struct {
  char *name;
  char *class_name;
  ScArgb color;
  int tile; /* the id of its icon, or -1 */
  double probability;
  ScProperties *properties;
  ScElement *source;
} ScWangColor;

typedef struct {
  guint tile;
  guint8 colors[SC_WANG_N_SLOTS]; /* 0 is none, 1 the set's first colour */
} ScWangTile;

/* The terrain types of old files are read as one corner set. */
typedef struct {
  char *name;
  char *class_name;
  ScWangType type;
  int tile;          /* the id of its icon, or -1 */
  GPtrArray *colors; /* of ScWangColor, owned */
  GArray *tiles;     /* of ScWangTile */
  ScProperties *properties;
  ScElement *source;
} ScWangSet;

ScWangSet *sc_wang_set_new (const char *name, ScWangType type);
ScWangSet *sc_wang_set_copy (const ScWangSet *self);
void sc_wang_set_free (ScWangSet *self);

ScWangColor *sc_wang_set_add_color (ScWangSet *self, const char *name, ScArgb color);
/* @number counts from 1. Tiles lose that colour, and later colours move down. */
void sc_wang_set_remove_color (ScWangSet *self, guint number);

const ScWangTile *sc_wang_set_find_tile (const ScWangSet *self, guint tile); /* or NULL */
/* All zeros takes the tile out of the set. */
void sc_wang_set_set_tile (ScWangSet *self, guint tile, const guint8 colors[SC_WANG_N_SLOTS]);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ScWangSet, sc_wang_set_free)
