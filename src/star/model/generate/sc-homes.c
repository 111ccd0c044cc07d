#include "star/model/generate/sc-homes.h"

#include "base/sc-error.h"
#include "star/model/generate/sc-home-layout.h"
#include "star/model/generate/sc-namer.h"
#include "star/model/sc-star-query.h"

#include <glib/gi18n.h>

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
sc_homes_settle (ScStarMap *map, guint n_races, guint32 seed, GError **error)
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

  sc_home_layout_choose (map, unowned, rand, homes, n_races);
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
