/* Invented star maps. The same options always give the same map. */

#pragma once

#include "star/model/sc-star-map.h"

#include <gio/gio.h>

G_BEGIN_DECLS

/* At this least spacing, in light years, stars lie about as densely as near the Sun. */
#define SC_DEFAULT_SPACING 2.0
#define SC_MIN_SPACING 0.1
#define SC_MAX_SPACING 1000.0

typedef enum {
  SC_GALAXY_SPHERE,
  SC_GALAXY_DISC,
  SC_GALAXY_SPIRAL,
  SC_GALAXY_CLUSTERS,
} ScGalaxyShape;

typedef struct {
  ScGalaxyShape shape;
  guint n_systems; /* 1 to SC_MAX_SYSTEMS */
  guint n_races;   /* besides nobody; below SC_MAX_RACES */
  guint32 seed;
  double spacing; /* no two systems are nearer; the galaxy's size is in proportion to it */
} ScGalaxyOptions;

/* Systems have unique names and some production, and each race has a fair home. */
ScStarMap *
sc_galaxy_generate (const ScGalaxyOptions *options, GCancellable *cancellable, GError **error);

G_END_DECLS
