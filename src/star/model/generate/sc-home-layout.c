#include "star/model/generate/sc-home-layout.h"

#include <string.h>

/* Homes are chosen among a sample of the map, and judged by it. */
#define SITES_PER_HOME 256
#define MIN_SITES 1024
#define MAX_SITES 8192

#define TRIES_PER_TURN 12
#define TRIAL_ROUNDS 10
#define FINAL_ROUNDS 20

typedef struct {
  ScVec3 position;
  double squared; /* the distance to the nearest home that is not being moved */
  double distance;
  guint nearest;
} Site;

typedef struct {
  GRand *rand;
  Site *sites;
  guint n_sites;
  guint n_open;              /* the first so many sites may be homes */
  guint homes[SC_MAX_RACES]; /* places among the sites */
  guint n_homes;

  /* While one home is moved, all that is true of the others. Then a try costs one pass. */
  guint moving;
  guint shares[SC_MAX_RACES];
  double rivals[SC_MAX_RACES];
} Layout;

static ScVec3
get_home (const Layout *self, guint home)
{
  return self->sites[self->homes[home]].position;
}

static void
lift_home (Layout *self, guint moving)
{
  ScVec3 homes[SC_MAX_RACES];

  self->moving = moving;
  for (guint i = 0; i < self->n_homes; i++)
    {
      homes[i] = get_home (self, i);
      self->shares[i] = 0;
      self->rivals[i] = INFINITY;
      for (guint other = 0; other < self->n_homes; other++)
        if (other != i && other != moving && i != moving)
          self->rivals[i] =
            fmin (self->rivals[i], sc_vec3_distance (homes[i], get_home (self, other)));
    }

  for (Site *site = self->sites; site < self->sites + self->n_sites; site++)
    {
      site->squared = INFINITY;
      site->nearest = moving;
      for (guint i = 0; i < self->n_homes; i++)
        {
          double squared = sc_vec3_distance_squared (site->position, homes[i]);

          if (squared < site->squared && i != moving)
            {
              site->squared = squared;
              site->nearest = i;
            }
        }
      site->distance = sqrt (site->squared);
      self->shares[site->nearest]++;
    }
}

/* With the lifted home at @position. Lower is better: uneven shares and uneven rivalry cost most,
 * then a long way to one's share. */
static double
measure_unfairness (const Layout *self, ScVec3 position)
{
  guint shares[SC_MAX_RACES];
  double rivals[SC_MAX_RACES];
  double travel = 0, mean_rival = 0, spread = 0;

  memcpy (shares, self->shares, sizeof shares);
  for (const Site *site = self->sites; site < self->sites + self->n_sites; site++)
    {
      double squared = sc_vec3_distance_squared (site->position, position);

      travel += squared < site->squared ? sqrt (squared) : site->distance;
      if (squared < site->squared)
        {
          shares[site->nearest]--;
          shares[self->moving]++;
        }
    }
  if (self->n_homes == 1)
    return travel;

  memcpy (rivals, self->rivals, sizeof rivals);
  for (guint i = 0; i < self->n_homes; i++)
    if (i != self->moving)
      {
        double distance = sc_vec3_distance (get_home (self, i), position);

        rivals[i] = fmin (rivals[i], distance);
        rivals[self->moving] = fmin (rivals[self->moving], distance);
      }

  for (guint i = 0; i < self->n_homes; i++)
    mean_rival += rivals[i] / self->n_homes;
  for (guint i = 0; i < self->n_homes; i++)
    {
      double share = (double) shares[i] * self->n_homes / self->n_sites - 1;
      double rivalry = rivals[i] / mean_rival - 1;

      spread += (share * share + rivalry * rivalry / 8) / self->n_homes;
    }
  return travel / pow (mean_rival, 0.25) * (1 + 8 * sqrt (spread));
}

static gboolean
is_home (const Layout *self, guint site)
{
  for (guint i = 0; i < self->n_homes; i++)
    if (self->homes[i] == site)
      return TRUE;
  return FALSE;
}

/* The nearest to the lifted home of some free sites, drawn at random. The more draws, the shorter
 * the step. Returns the home's own site if no draw was free. */
static guint
pick_step (const Layout *self, guint n_draws)
{
  ScVec3 home = get_home (self, self->moving);
  guint first = g_rand_int (self->rand) % self->n_open, best = self->homes[self->moving];
  double least = INFINITY;

  /* The sites are shuffled, so any run of them is a random draw. */
  for (guint draw = 0; draw < MIN (n_draws, self->n_open / 2 + 1); draw++)
    {
      guint site = (first + draw) % self->n_open;
      double squared = sc_vec3_distance_squared (self->sites[site].position, home);

      if (squared < least && !is_home (self, site))
        {
          least = squared;
          best = site;
        }
    }
  return best;
}

/* Each home in turn tries leaps across the map and ever shorter steps, and keeps those that help.
 */
static double
improve (Layout *self, guint n_rounds)
{
  double least = INFINITY;

  for (guint turn = 0; turn < n_rounds * self->n_homes; turn++)
    {
      lift_home (self, turn % self->n_homes);
      least = measure_unfairness (self, get_home (self, self->moving));
      for (guint attempt = 0; attempt < TRIES_PER_TURN; attempt++)
        {
          guint site = pick_step (self, attempt < 4 ? 1 : self->n_homes << (attempt - 4));
          double unfairness = measure_unfairness (self, self->sites[site].position);

          if (unfairness < least)
            {
              least = unfairness;
              self->homes[self->moving] = site;
            }
        }
    }
  return least;
}

/* Single moves get stuck, so a few homes are given several fresh starts, and the best goes on. */
static void
arrange (Layout *self)
{
  guint n_starts = CLAMP (MIN (48 / self->n_homes, 6), 1, self->n_open / self->n_homes);
  guint best[SC_MAX_RACES];
  double least = INFINITY;

  for (guint start = 0; start < n_starts; start++)
    {
      for (guint i = 0; i < self->n_homes; i++)
        self->homes[i] = start * self->n_homes + i;

      double unfairness = improve (self, TRIAL_ROUNDS);

      if (start == 0 || unfairness < least)
        {
          least = unfairness;
          memcpy (best, self->homes, sizeof best);
        }
    }

  memcpy (self->homes, best, sizeof best);
  improve (self, FINAL_ROUNDS);
}

void
sc_home_layout_choose (const ScStarMap *map,
                       GArray *candidates,
                       const guint8 *preferred,
                       GRand *rand,
                       ScSystemId *homes,
                       guint n_homes)
{
  ScSystemId *ids = &g_array_index (candidates, ScSystemId, 0);
  guint n_sites = MIN (candidates->len, CLAMP (SITES_PER_HOME * n_homes, MIN_SITES, MAX_SITES));
  g_autofree Site *sites = g_new0 (Site, n_sites);
  Layout layout = { .rand = rand, .sites = sites, .n_sites = n_sites, .n_homes = n_homes };

  g_assert (n_homes > 0 && n_sites >= n_homes);

  for (guint i = 0; i < n_sites; i++)
    {
      guint other = (guint) g_rand_int_range (rand, (gint32) i, (gint32) candidates->len);
      ScSystemId id = ids[other];

      ids[other] = ids[i];
      ids[i] = id;
      if (preferred != NULL && preferred[id])
        {
          ids[i] = ids[layout.n_open];
          ids[layout.n_open++] = id;
        }
    }
  for (guint i = 0; i < n_sites; i++)
    sites[i].position = sc_star_map_get_system (map, ids[i])->position;
  if (layout.n_open < n_homes)
    layout.n_open = n_sites;

  arrange (&layout);
  for (guint i = 0; i < n_homes; i++)
    homes[i] = ids[layout.homes[i]];
}
