#include "star/model/generate/sc-galaxy.h"

#include "base/sc-progress.h"
#include "star/model/generate/sc-homes.h"
#include "star/model/generate/sc-namer.h"

/* In cubes of the least spacing. */
#define VOLUME_PER_SYSTEM 30.0

/* Coordinates are multiples of one over this, so that files hold short numbers. */
#define GRAIN 1000.0

#define MAX_CLUSTERS 64

/* Lengths are in least spacings. */
typedef struct {
  GRand *rand;
  ScGalaxyShape shape;
  double radius;
  double thickness;
  guint n_arms;
  guint n_clusters;
  ScVec3 clusters[MAX_CLUSTERS];
} Plan;

/* The systems so far, hashed by cubes of twice the spacing: a clash lies in one of eight cubes. */
typedef struct {
  double spacing;
  ScVec3 *positions;
  guint32 *next; /* by system: the one before it in its bucket, plus one */
  guint32 *buckets;
  guint32 mask;
  guint count;
} Occupancy;

static ScVec3
pick_in_ball (GRand *rand)
{
  ScVec3 point;

  do
    {
      point.x = g_rand_double_range (rand, -1, 1);
      point.y = g_rand_double_range (rand, -1, 1);
      point.z = g_rand_double_range (rand, -1, 1);
    }
  while (sc_vec3_dot (point, point) > 1);
  return point;
}

/* Densest in the middle, and thinning out to the unit sphere. */
static ScVec3
pick_in_cloud (GRand *rand)
{
  ScVec3 first = pick_in_ball (rand);

  return sc_vec3_lerp (first, pick_in_ball (rand), 0.5);
}

static ScVec3
pick_in_disc (const Plan *plan)
{
  ScVec3 point = pick_in_ball (plan->rand);

  return (ScVec3){ point.x * plan->radius, point.y * plan->radius, point.z * plan->thickness };
}

static ScVec3
pick_in_spiral (const Plan *plan)
{
  ScVec3 scatter = pick_in_cloud (plan->rand);
  double kind = g_rand_double (plan->rand);

  if (kind < 0.1)
    return pick_in_disc (plan);
  if (kind < 0.27)
    return (ScVec3){ scatter.x * plan->radius * 0.34, scatter.y * plan->radius * 0.34,
                     scatter.z * plan->thickness * 3 };

  double along = 0.14 + 0.86 * pow (g_rand_double (plan->rand), 0.9);
  double arm = g_rand_int_range (plan->rand, 0, (gint32) plan->n_arms);
  double angle = 2 * G_PI * arm / plan->n_arms + 2.6 * log (along + 0.12);

  return (ScVec3){ plan->radius * (along * cos (angle) + 0.2 * scatter.x),
                   plan->radius * (along * sin (angle) + 0.2 * scatter.y),
                   scatter.z * plan->thickness * 1.5 };
}

/* A few stars lie along the way from each cluster to the next, as stepping stones. */
static ScVec3
pick_in_clusters (const Plan *plan, guint which)
{
  ScVec3 scatter = sc_vec3_scale (pick_in_cloud (plan->rand), plan->thickness);
  ScVec3 centre = plan->clusters[which];

  if (g_rand_double (plan->rand) > 0.12)
    return sc_vec3_add (centre, scatter);

  centre = sc_vec3_lerp (centre, plan->clusters[(which + 1) % plan->n_clusters],
                         g_rand_double (plan->rand));
  return sc_vec3_add (centre, sc_vec3_scale (scatter, 0.3));
}

static ScVec3
pick_position (const Plan *plan, guint number)
{
  switch (plan->shape)
    {
    case SC_GALAXY_DISC:
      return pick_in_disc (plan);
    case SC_GALAXY_SPIRAL:
      return pick_in_spiral (plan);
    case SC_GALAXY_CLUSTERS:
      return pick_in_clusters (plan, number % plan->n_clusters);
    case SC_GALAXY_SPHERE:
    default:
      return sc_vec3_scale (pick_in_ball (plan->rand), plan->radius);
    }
}

/* Each centre is the best of a few tries at keeping away from those before it. */
static void
place_clusters (Plan *plan)
{
  for (guint i = 0; i < plan->n_clusters; i++)
    {
      double widest = -1;

      for (guint attempt = 0; attempt < 8; attempt++)
        {
          ScVec3 centre = sc_vec3_scale (pick_in_ball (plan->rand), plan->radius * 1.25);
          double gap = INFINITY;

          centre.z /= 2;
          for (guint other = 0; other < i; other++)
            gap = fmin (gap, sc_vec3_distance (centre, plan->clusters[other]));
          if (gap > widest)
            {
              widest = gap;
              plan->clusters[i] = centre;
            }
        }
    }
}

static void
plan_init (Plan *plan, const ScGalaxyOptions *options, GRand *rand)
{
  double radius = cbrt (options->n_systems * VOLUME_PER_SYSTEM * 3 / (4 * G_PI));

  *plan = (Plan){ .rand = rand, .shape = options->shape, .radius = radius };
  if (options->shape == SC_GALAXY_DISC)
    {
      plan->radius = radius * 1.8;
      plan->thickness = radius / 4;
    }
  else if (options->shape == SC_GALAXY_SPIRAL)
    {
      plan->radius = radius * (options->n_systems < 100 ? 1.6 : 2.3);
      plan->thickness = radius / 4;
      plan->n_arms = options->n_systems < 1000 ? 2 : 2 + g_rand_int (rand) % 2;
    }
  else if (options->shape == SC_GALAXY_CLUSTERS)
    {
      guint wanted = CLAMP ((guint) cbrt (options->n_systems), 3, MAX_CLUSTERS / 2);
      guint shares = MAX (options->n_races, 1);

      /* As many for each race, so that the galaxy can be shared fairly. */
      plan->n_clusters = (wanted + shares - 1) / shares * shares;
      plan->thickness = 1.15 * radius / cbrt (plan->n_clusters);
      place_clusters (plan);
    }
}

static void
occupancy_clear (Occupancy *self)
{
  g_free (self->positions);
  g_free (self->next);
  g_free (self->buckets);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Occupancy, occupancy_clear)

static guint32 *
find_bucket (const Occupancy *self, ScVec3 position)
{
  ScVec3 cube = sc_vec3_scale (position, 0.5 / self->spacing);
  guint32 hash = (guint32) (gint32) floor (cube.x) * 73856093U ^
                 (guint32) (gint32) floor (cube.y) * 19349663U ^
                 (guint32) (gint32) floor (cube.z) * 83492791U;

  return &self->buckets[hash & self->mask];
}

static gboolean
try_to_occupy (Occupancy *self, ScVec3 position)
{
  double reach = self->spacing;

  for (guint corner = 0; corner < 8; corner++)
    {
      ScVec3 offset = { corner & 1 ? reach : -reach, corner & 2 ? reach : -reach,
                        corner & 4 ? reach : -reach };

      for (guint32 i = *find_bucket (self, sc_vec3_add (position, offset)); i != 0;
           i = self->next[i - 1])
        if (sc_vec3_distance_squared (self->positions[i - 1], position) < reach * reach)
          return FALSE;
    }

  guint32 *bucket = find_bucket (self, position);
  self->positions[self->count] = position;
  self->next[self->count] = *bucket;
  *bucket = ++self->count;
  return TRUE;
}

/* Each miss spreads the next try a little, so that even a crowded plan comes to an end. */
static ScVec3
place_system (const Plan *plan, Occupancy *occupancy)
{
  for (guint misses = 0;; misses++)
    {
      ScVec3 grains = sc_vec3_scale (pick_position (plan, occupancy->count),
                                     GRAIN * occupancy->spacing * (1 + misses * 0.01));
      ScVec3 position = { round (grains.x) / GRAIN + 0, round (grains.y) / GRAIN + 0,
                          round (grains.z) / GRAIN + 0 };

      if (try_to_occupy (occupancy, position))
        return position;
    }
}

ScStarMap *
sc_galaxy_generate (const ScGalaxyOptions *options, GCancellable *cancellable, GError **error)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (options->seed);
  g_autoptr (ScNamer) namer = sc_namer_new (g_rand_int (rand));
  g_autoptr (ScStarMap) map = sc_star_map_new ();
  guint32 n_buckets = 1U << g_bit_storage (options->n_systems);
  g_auto (Occupancy) occupancy = {
    .spacing = options->spacing,
    .positions = g_new0 (ScVec3, options->n_systems),
    .next = g_new0 (guint32, options->n_systems),
    .buckets = g_new0 (guint32, n_buckets),
    .mask = n_buckets - 1,
  };
  Plan plan;

  plan_init (&plan, options, rand);
  for (guint i = 0; i < options->n_systems; i++)
    {
      if (i % 4096 == 0 &&
          !sc_progress_report (cancellable, (double) i / options->n_systems, error))
        return NULL;

      ScSystem system = { .position = place_system (&plan, &occupancy),
                          .name = sc_namer_next (namer) };

      system.production = sc_invent_production (rand);
      sc_star_map_add_system (map, &system);
    }

  if (!sc_homes_settle (map, options->n_races,
                        SC_USUAL_JUMP_RANGE * options->spacing / SC_DEFAULT_SPACING,
                        g_rand_int (rand), error))
    return NULL;
  return g_steal_pointer (&map);
}
