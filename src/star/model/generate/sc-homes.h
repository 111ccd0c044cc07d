/* A fair start for each race. */

#pragma once

#include "star/model/sc-star-map.h"

G_BEGIN_DECLS

#define SC_HOME_PRODUCTION 100
#define SC_HOME_STOCKPILE 300

/* Gives races 1 to @n_races a home system each, and an invented name if they have none. Homes lie
 * far apart, about equally far from their nearest rival, and each is the nearest home for about as
 * many systems. They are diamonds with equal resources, and their nearest neighbours are equally
 * rich. Only unowned systems are changed. Fails if there are too few of those. */
gboolean sc_homes_settle (ScStarMap *map, guint n_races, guint32 seed, GError **error);

G_END_DECLS
