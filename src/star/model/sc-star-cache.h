/* A value worked out on first use, and shared by the copies of a map for which it holds. */

#pragma once

#include "star/model/sc-star-map.h"

typedef struct _ScStarCache ScStarCache;
typedef gpointer (*ScStarCacheBuild) (const ScStarMap *map);

ScStarCache *sc_star_cache_new (void);
ScStarCache *sc_star_cache_ref (ScStarCache *self);
void sc_star_cache_unref (ScStarCache *self);

/* Leaves *@cache empty and the caller's own. */
void sc_star_cache_reset (ScStarCache **cache);

/* NULL until the value is built. Never waits. */
gconstpointer sc_star_cache_peek (ScStarCache *self);

/* Of threads that ask at once, one builds and the others wait. */
gconstpointer sc_star_cache_get (ScStarCache *self,
                                 const ScStarMap *map,
                                 ScStarCacheBuild build,
                                 GDestroyNotify destroy);
