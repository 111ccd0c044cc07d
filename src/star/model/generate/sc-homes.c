#include "star/model/generate/sc-homes.h"

#include "base/sc-error.h"
#include "star/model/generate/sc-home-layout.h"
#include "star/model/generate/sc-namer.h"
#include "star/model/sc-reach.h"
#include "star/model/sc-star-query.h"

#include <glib/gi18n.h>

/* On a larger map, finding what is joined would take longer than a preview should. */
#define MAX_SURVEYED 20000

gint64
sc_invent_production (GRand *rand)
{
  double wealth = g_rand_double (rand);

  return 5 * (1 + (gint64) (12 * wealth * wealth));
}

static void
enrich_if_barren (ScStarMap *map, const GArray *unowned, GRand *rand)
{
  const ScSystemId *ids = &g_array_index (unowned, ScSystemId, 0);

  for (guint i = 0; i < unowned->len; i++)
    if (sc_star_map_get_system (map, ids[i])->production != 0)
      return;

  for (guint i = 0; i < unowned->len; i++)
    {
      ScSystem system = *sc_star_map_get_system (map, ids[i]);

      system.production = sc_invent_production (rand);
      sc_star_map_set_system (map, ids[i], &system);
    }
}

/* By id, whether a system belongs to the group that holds most of the map. NULL if none does. */
static guint8 *
find_mainland (const ScStarMap *map, double jump_range)
{
  guint n_systems = sc_star_map_get_n_systems (map), n_lanes;

  if (n_systems > MAX_SURVEYED)
    return NULL;

  sc_star_map_get_lanes (map, &n_lanes);

  ScTravelRules rules = { n_lanes > 0 ? SC_TRAVEL_LANES : SC_TRAVEL_JUMP, jump_range };
  g_autoptr (ScRouter) router = sc_router_new (map);
  g_autoptr (ScConnectivity) survey = sc_router_check_connectivity (router, &rules, NULL, NULL);
  ScStarGroup largest = g_array_index (survey->groups, ScStarGroup, 0);

  if (largest.n_systems < n_systems * 0.6)
    return NULL;

  guint8 *is_member = g_new0 (guint8, sc_star_map_get_id_limit (map));

  for (guint i = 0; i < largest.n_systems; i++)
    is_member[g_array_index (survey->members, ScSystemId, largest.first + i)] = TRUE;
  return is_member;
}

/* Races take turns to claim their nearest free neighbour, which gets that round's production. */
static void
level_neighbours (ScStarMap *map, const ScSystemId *homes, guint n_homes)
{
  static const gint64 productions[] = { 40, 25, 15 };
  g_autofree guint8 *claimed = g_new0 (guint8, sc_star_map_get_id_limit (map));
  guint n_free = sc_star_map_get_n_systems (map) - n_homes;
  guint n_claims = MIN (G_N_ELEMENTS (productions), n_free / n_homes) * n_homes;

  for (guint claim = 0; claim < n_claims; claim++)
    {
      ScVec3 home = sc_star_map_get_system (map, homes[claim % n_homes])->position;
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
      neighbour.production = productions[claim / n_homes];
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
sc_homes_settle (ScStarMap *map, guint n_races, double jump_range, guint32 seed, GError **error)
{
  g_return_val_if_fail (n_races < SC_MAX_RACES, FALSE);

  g_autoptr (GArray) unowned = sc_star_map_list_races (map, SC_RACE_BIT (0));
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (ScNamer) namer = sc_namer_new (seed);
  ScSystemId homes[SC_MAX_RACES];

  if (n_races == 0)
    return TRUE;
  if (unowned->len < n_races)
    return sc_fail (
      error, SC_ERROR_REFUSED,
      _ ("Each race needs a home system. Choose more systems, or no more races than %u."),
      unowned->len);

  enrich_if_barren (map, unowned, rand);
  g_autofree guint8 *mainland = find_mainland (map, jump_range);

  sc_home_layout_choose (map, unowned, mainland, rand, homes, n_races);
  for (guint race = 1; race <= n_races; race++)
    {
      ScSystemId id = homes[race - 1];
      ScSystem home = *sc_star_map_get_system (map, id);

      home.race = (guint8) race;
      home.symbol = SC_SYMBOL_DIAMOND;
      home.production = SC_HOME_PRODUCTION;
      home.stockpile = SC_HOME_STOCKPILE;
      sc_star_map_set_system (map, id, &home);
      name_race (map, race, namer);
    }
  level_neighbours (map, homes, n_races);

  ScStarSettings settings = *sc_star_map_get_settings (map);
  settings.resource_monitoring = TRUE;
  sc_star_map_set_settings (map, &settings);
  return TRUE;
}
