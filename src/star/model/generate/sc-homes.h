/* A fair start for each race. */

#pragma once

#include "star/model/sc-route.h"

G_BEGIN_DECLS

#define SC_HOME_PRODUCTION 100
#define SC_HOME_STOCKPILE 300

/* Most systems are poor, and a few are prizes. */
gint64 sc_invent_production (GRand *rand);

/* Gives races 1 to @n_races a home system each, and an invented name if they have none. Homes lie
 * far apart, about equally far from their nearest rival, and each is the nearest home for about as
 * many systems. They are diamonds with equal resources, and their nearest neighbours are equally
 * rich. If no unowned system produces anything, each is given a production, so that there is
 * something to compete for. Only unowned systems are changed. Fails if there are too few.
 *
 * Where lanes, or else jumps of @jump_range, join most of the map, no home is cut off from that. */
gboolean
sc_homes_settle (ScStarMap *map, guint n_races, double jump_range, guint32 seed, GError **error);

G_END_DECLS
