/* An edit that is made on a copy of the map, where a worker thread can take its time, and is then
 * carried over as one undo step. */

#pragma once

#include "tile/tools/sc-toolbox.h"

typedef struct ScRehearsal ScRehearsal;

/* Whether the map is so large that an edit to all of it could hold up the window. */
gboolean sc_rehearsal_is_needed (const ScTileMap *map);

ScRehearsal *sc_rehearsal_new (ScToolbox *live);
void sc_rehearsal_free (ScRehearsal *self);

/* The copy to edit through. Only this is for the worker. */
ScToolbox *sc_rehearsal_get_toolbox (ScRehearsal *self);

/* Carries over the map, and the selection and layer if the edit changed them. It refuses if the
 * live map has changed meanwhile. */
gboolean sc_rehearsal_apply (ScRehearsal *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ScRehearsal, sc_rehearsal_free)
