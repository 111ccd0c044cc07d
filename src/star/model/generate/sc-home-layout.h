/* Where the homes of races lie. */

#pragma once

#include "star/model/sc-star-map.h"

/* Fills @homes from @candidates, which it shuffles and which must hold enough. They lie far apart,
 * about equally far from their nearest rival, and each is the nearest to about as many candidates.
 * @preferred, by id and unless NULL, says which to keep to if there are enough of those. */
void sc_home_layout_choose (const ScStarMap *map,
                            GArray *candidates,
                            const guint8 *preferred,
                            GRand *rand,
                            ScSystemId *homes,
                            guint n_homes);
