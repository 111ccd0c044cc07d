#include "star/model/generate/sc-homes.h"

#include "base/sc-error.h"
#include "star/model/generate/sc-namer.h"
#include "star/model/sc-star-query.h"

#include <glib/gi18n.h>
#include <string.h>

/* Homes are chosen among a sample of the map, and judged by it. */
#define SAMPLE_SIZE 1024
#define TRIES 3000

typedef struct {
  guint n_sites;
  ScSystemId ids[SAMPLE_SIZE];
  ScVec3 sites[SAMPLE_SIZE];
  guint n_homes;
  guint homes[SC_MAX_RACES]; /* places among the sites */
} Layout;

static void
take_sample (Layout *self, const ScStarMap *map, GArray *unowned, GRand *rand)
{
  ScSystemId *ids = &g_array_index (unowned, ScSystemId, 0);

  /* Judging costs sites times homes, so many races get fewer sites. */
  self->n_sites = MIN (unowned->len, MIN (SAMPLE_SIZE, MAX (256, 4096 / self->n_homes)));
  for (guint i = 0; i < self->n_sites; i++)
    {
      guint other = (guint) g_rand_int_range (rand, (gint32) i, (gint32) unowned->len);

      self->ids[i] = ids[other];
      self->sites[i] = sc_star_map_get_system (map, ids[other])->position;
      ids[other] = ids[i];
    }
}

/* Lower is better: uneven shares and uneven rivalry cost most, then a long way to one's share. */
static double
measure_unfairness (const Layout *self)
{
  double shares[SC_MAX_RACES] = { 0 }, rivals[SC_MAX_RACES];
  double travel = 0, mean_rival = 0, spread = 0;

  for (guint site = 0; site < self->n_sites; site++)
    {
      double least = INFINITY;
      guint nearest = 0;

      for (guint i = 0; i < self->n_homes; i++)
        {
          double squared =
            sc_vec3_distance_squared (self->sites[site], self->sites[self->homes[i]]);

          nearest = squared < least ? i : nearest;
          least = MIN (least, squared);
        }
      shares[nearest] += (double) self->n_homes / self->n_sites;
      travel += sqrt (least);
    }
  if (self->n_homes == 1)
    return travel;

  for (guint i = 0; i < self->n_homes; i++)
    {
      rivals[i] = INFINITY;
      for (guint other = 0; other < self->n_homes; other++)
        if (other != i)
          rivals[i] = fmin (rivals[i], sc_vec3_distance (self->sites[self->homes[i]],
                                                         self->sites[self->homes[other]]));
      mean_rival += rivals[i] / self->n_homes;
    }

  for (guint i = 0; i < self->n_homes; i++)
    spread += (pow (shares[i] - 1, 2) + pow (rivals[i] / mean_rival - 1, 2) / 4) / self->n_homes;
  return travel / pow (mean_rival, 0.25) * (1 + 4 * sqrt (spread));
}

static gboolean
is_home (const Layout *self, guint site)
{
  for (guint i = 0; i < self->n_homes; i++)
    if (self->homes[i] == site)
      return TRUE;
  return FALSE;
}

/* Moves one home at a time to a random site, and keeps the moves that help. */
static double
improve (Layout *self, GRand *rand, guint n_tries)
{
  double least = measure_unfairness (self);

  for (guint attempt = 0; attempt < n_tries; attempt++)
    {
      guint *home = &self->homes[attempt % self->n_homes];
      guint old = *home, site = g_rand_int (rand) % self->n_sites;

      if (is_home (self, site))
        continue;

      *home = site;
      double unfairness = measure_unfairness (self);
      if (unfairness < least)
        least = unfairness;
      else
        *home = old;
    }
  return least;
}

/* Single moves get stuck, so a few homes are given several fresh starts, and the best goes on. */
static void
choose_homes (Layout *self, GRand *rand)
{
  guint n_starts = CLAMP (40 / self->n_homes, 1, self->n_sites / self->n_homes);
  guint best[SC_MAX_RACES];
  double least = INFINITY;

  for (guint start = 0; start < n_starts; start++)
    {
      for (guint i = 0; i < self->n_homes; i++)
        self->homes[i] = start * self->n_homes + i;

      double unfairness = improve (self, rand, TRIES / n_starts);
      if (start == 0 || unfairness < least)
        {
          least = unfairness;
          memcpy (best, self->homes, sizeof best);
        }
    }

  memcpy (self->homes, best, sizeof best);
  improve (self, rand, TRIES / 3);
}

/* Races take turns to claim their nearest unclaimed neighbour, which gets that round's production.
 */
static void
level_neighbours (ScStarMap *map, const Layout *layout)
{
  static const gint64 productions[] = { 40, 25, 15 };
  g_autofree guint8 *claimed = g_new0 (guint8, sc_star_map_get_id_limit (map));
  guint n_free = sc_star_map_get_n_systems (map) - layout->n_homes;
  guint n_claims = MIN (G_N_ELEMENTS (productions), n_free / layout->n_homes) * layout->n_homes;

  for (guint claim = 0; claim < n_claims; claim++)
    {
      ScVec3 home = layout->sites[layout->homes[claim % layout->n_homes]];
      ScSystemId nearest = SC_NO_SYSTEM;
      double least = INFINITY;

      SC_FOR_EACH_SYSTEM (map, id)
        {
          const ScSystem *system = sc_star_map_get_system (map, id);
          double squared = sc_vec3_distance_squared (system->position, home);

          if (squared < least && system->race == 0 && system->production > 0 && !claimed[id])
            {
              least = squared;
              nearest = id;
            }
        }
      if (nearest == SC_NO_SYSTEM)
        return;

      ScSystem neighbour = *sc_star_map_get_system (map, nearest);
      neighbour.production = productions[claim / layout->n_homes];
      sc_star_map_set_system (map, nearest, &neighbour);
      claimed[nearest] = TRUE;
    }
}

static void
name_race (ScStarMap *map, guint race, ScNamer *namer)
{
  /* Not translated, so that a seed gives the same map in every language. */
  static const char *const kinds[] = { "League", "Dominion", "Combine", "Concord", "Hegemony",
                                       "Union",  "Clans",    "Empire",  "Republic" };

  if (sc_race_is_named (&sc_star_map_get_settings (map)->races[race]))
    return;

  g_autofree char *name =
    g_strjoin (" ", sc_namer_next (namer), kinds[(race - 1) % G_N_ELEMENTS (kinds)], NULL);
  sc_star_map_set_race_name (map, race, name);
}

gboolean
sc_homes_settle (ScStarMap *map, guint n_races, guint32 seed, GError **error)
{
  g_return_val_if_fail (n_races < SC_MAX_RACES, FALSE);

  g_autoptr (GArray) unowned = sc_star_map_list_races (map, SC_RACE_BIT (0));
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (ScNamer) namer = sc_namer_new (seed);
  Layout layout = { .n_homes = n_races };

  if (n_races == 0)
    return TRUE;
  if (unowned->len < n_races)
    return sc_fail (
      error, SC_ERROR_REFUSED,
      _ ("Each race needs a home system. Choose more systems, or no more races than %u."),
      unowned->len);

  take_sample (&layout, map, unowned, rand);
  choose_homes (&layout, rand);
  for (guint race = 1; race <= n_races; race++)
    {
      ScSystemId id = layout.ids[layout.homes[race - 1]];
      ScSystem home = *sc_star_map_get_system (map, id);

      home.race = (guint8) race;
      home.symbol = SC_SYMBOL_DIAMOND;
      home.production = SC_HOME_PRODUCTION;
      home.stockpile = SC_HOME_STOCKPILE;
      sc_star_map_set_system (map, id, &home);
      name_race (map, race, namer);
    }
  level_neighbours (map, &layout);

  ScStarSettings settings = *sc_star_map_get_settings (map);
  settings.resource_monitoring = TRUE;
  sc_star_map_set_settings (map, &settings);
  return TRUE;
}
