/* What is under the pointer in the latest frame of a scene. */

#pragma once

#include "star/render/sc-star-scene.h"

/* The system on or near a pixel, or else the one whose name is there, or SC_NO_SYSTEM. If @after is
 * among several that overlap there, returns the next of them in the file, round and round. */
ScSystemId sc_star_pick_system (const ScStarScene *scene, double x, double y, ScSystemId after);

/* Whether @id is among the systems that sc_star_pick_system() steps through at a pixel. */
gboolean sc_star_pick_finds (const ScStarScene *scene, double x, double y, ScSystemId id);

/* The tag of the overlay marker at a pixel, or 0. */
guint sc_star_pick_tag (const ScStarScene *scene, double x, double y);

/* The ids of all visible systems within a rectangle, given by any two opposite corners. */
GArray *sc_star_pick_area (const ScStarScene *scene, double x0, double y0, double x1, double y1);
