/* Making one system of the stars of a double or multiple star. */

#pragma once

#include "star/model/sc-star-map.h"

#include <gio/gio.h>

G_BEGIN_DECLS

typedef struct {
  ScSystemId id;
  double magnitude; /* lower is brighter; INFINITY if unknown */
} ScMagnitude;

/* Each star in turn, the brightest first and else the first in the file, absorbs those left within
 * @distance. @magnitudes has an entry for every system, and is sorted. With @keep_names, a custom
 * field lists what was absorbed. Returns for each id the system that it is now part of. If
 * cancelled, it stops early. */
ScSystemId *sc_merge_companions (ScStarMap *map,
                                 GArray *magnitudes,
                                 double distance,
                                 gboolean keep_names,
                                 GCancellable *cancellable);

G_END_DECLS
