/* The handles of a selected object, and what dragging each does. Pixels here are before the offset
 * of the object's layer, and the objects that are changed are not shared yet. */

#pragma once

#include "tile/tools/sc-tool-preview.h"

/* An array of ScHandle. Those that would hide an object that is small at @zoom are left out. */
GArray *sc_handles_list (const ScTileMap *map, const ScMapObject *object, double zoom);

/* The corner, side or point that a handle stands for, which may lie a little way from it. */
ScPoint
sc_handles_get_grip (const ScTileMap *map, const ScMapObject *object, const ScHandle *handle);

void sc_handles_resize (
  const ScTileMap *map, ScMapObject *object, guint index, ScPoint pixel, gboolean keep_shape);
void sc_handles_move_point (const ScTileMap *map, ScMapObject *object, guint index, ScPoint pixel);

/* Turns it about its middle to point at @pixel, and returns the angle. A unit changes its facing.
 */
double
sc_handles_rotate (const ScTileMap *map, ScMapObject *object, ScPoint pixel, gboolean in_steps);
double sc_handles_get_facing_step (const ScGrid *grid);

/* Adds a point on the side that is nearest to @pixel. */
void sc_handles_insert_point (const ScTileMap *map, ScMapObject *object, ScPoint pixel);
