/* A tile map with its editor and tools, driven as the canvas drives them. */

#pragma once

#include "tile/tools/sc-toolbox.h"

typedef enum {
  SC_RIG_SQUARE,   /* 16 px */
  SC_RIG_HEX,      /* pointy top, odd rows shifted */
  SC_RIG_HEX_FLAT, /* flat top, even columns shifted */
  SC_RIG_ISOMETRIC,
  SC_RIG_STAGGERED,
  SC_RIG_STAGGERED_X,
  SC_RIG_INFINITE,
  SC_RIG_N_GRIDS,
} ScRigGrid;

#define SC_RIG_TILE_LAYER 1
#define SC_RIG_OBJECT_LAYER 2

typedef struct {
  ScTileDocument *document;
  ScTileEditor *editor;
  ScToolbox *toolbox;
  ScHistory *history;
  const ScTileMap *map;

  /* For the events that follow. */
  ScToolButton button;
  ScToolModifiers modifiers;
  int n_clicks;
  GError *error; /* of the last event that failed */
} ScRig;

ScGrid sc_rig_make_grid (ScRigGrid kind, int width, int height);

/* A blank sheet of 16 px tiles. Its last tile has the class "unit", the one before "trigger". */
ScTileset *sc_rig_make_tileset (const char *name, int columns, int rows);

/* With a tile layer, an object layer and a tileset of 16 tiles. */
ScRig *sc_rig_new (ScRigGrid kind, int width, int height);
ScRig *sc_rig_new_for_map (ScTileMap *map); /* takes @map */
void sc_rig_free (ScRig *self);

typedef gboolean (*ScRigSend) (ScToolbox *toolbox, const ScToolEvent *event, GError **error);

/* @send is sc_toolbox_press, sc_toolbox_motion or sc_toolbox_release. */
gboolean sc_rig_send (ScRig *self, ScRigSend send, ScPoint pixel);
ScPoint sc_rig_at (ScRig *self, int x, int y);

/* Takes up @tool, presses, moves in one jump and releases. */
gboolean sc_rig_drag_pixels (ScRig *self, const char *tool, ScPoint from, ScPoint to);
gboolean sc_rig_drag (ScRig *self, const char *tool, int x1, int y1, int x2, int y2);
gboolean sc_rig_click (ScRig *self, const char *tool, int x, int y);

void sc_rig_choose (ScRig *self, ScGid gid);
const ScCells *sc_rig_get_cells (ScRig *self);
const ScMapObject *sc_rig_get_object (ScRig *self, guint id);

/* Pictures have a digit or "." for each cell, and a space between rows. Flips are not shown. */
void sc_rig_draw (ScRig *self, const char *picture);
void sc_rig_assert_picture (ScRig *self, const char *picture);

/* The map as a file would hold it. */
char *sc_rig_dump (ScRig *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ScRig, sc_rig_free)
