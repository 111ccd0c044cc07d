#include "base/sc-error.h"
#include "star/model/generate/sc-galaxy.h"
#include "star/model/sc-star-diff.h"
#include "star/model/sc-star-query.h"
#include "support/sc-test.h"

#define N_SYSTEMS 400

static void
check_spacing_and_names (const ScStarMap *map, double spacing)
{
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GRegex) sayable =
    g_regex_new ("^(?i)([^aeiou]{0,2}[aeiou])+[^aeiou]{0,2}$", 0, 0, NULL);

  SC_FOR_EACH_SYSTEM (map, id)
    {
      const char *name = sc_star_map_get_system (map, id)->name;

      g_assert_true (g_hash_table_add (names, (gpointer) name));
      g_assert_true (g_regex_match (sayable, name, 0, NULL));
      for (ScSystemId other = 0; other < id; other++)
        g_assert_cmpfloat (sc_star_map_get_distance (map, id, other), >=, spacing);
    }
}

/* No race is the nearest to under 85% or over 115% of an equal share. */
static void
check_fairness (const ScStarMap *map, guint n_races)
{
  g_autoptr (GArray) homes = sc_star_map_list_races (map, ~SC_RACE_BIT (0));
  const ScSystemId *ids = &g_array_index (homes, ScSystemId, 0);
  guint shares[SC_MAX_RACES] = { 0 };

  g_assert_cmpuint (homes->len, ==, n_races);
  SC_FOR_EACH_SYSTEM (map, id)
    {
      guint nearest = 0;

      for (guint i = 1; i < n_races; i++)
        if (sc_star_map_get_distance (map, id, ids[i]) <
            sc_star_map_get_distance (map, id, ids[nearest]))
          nearest = i;
      shares[nearest]++;
    }

  for (guint i = 0; i < n_races; i++)
    {
      g_assert_cmpfloat_with_epsilon ((double) shares[i] * n_races / N_SYSTEMS, 1, 0.15);
      g_assert_cmpint (sc_star_map_get_system (map, ids[i])->production, ==, 100);
      g_assert_true (sc_race_is_named (sc_star_map_get_race (map, i + 1)));
    }
}

static void
test_shapes (void)
{
  for (ScGalaxyShape shape = SC_GALAXY_SPHERE; shape <= SC_GALAXY_CLUSTERS; shape++)
    {
      ScGalaxyOptions options = { shape, N_SYSTEMS, shape % 2 ? 4 : 12, 11 + shape, 0.5 + shape };
      g_autoptr (ScStarMap) map = sc_galaxy_generate (&options, NULL, NULL);

      g_assert_cmpuint (sc_star_map_get_n_systems (map), ==, N_SYSTEMS);
      check_spacing_and_names (map, options.spacing);
      check_fairness (map, options.n_races);
    }
}

static void
test_seed (void)
{
  ScGalaxyOptions options = { SC_GALAXY_SPIRAL, 30, 2, 5, 2 };
  g_autoptr (ScStarMap) first = sc_galaxy_generate (&options, NULL, NULL);
  g_autoptr (ScStarMap) again = sc_galaxy_generate (&options, NULL, NULL);

  options.seed++;
  g_autoptr (ScStarMap) other = sc_galaxy_generate (&options, NULL, NULL);
  g_assert_cmpuint (sc_star_map_diff (first, again, NULL), ==, SC_STAR_CHANGE_NONE);
  g_assert_true (sc_star_map_diff (first, other, NULL) & SC_STAR_CHANGE_POSITIONS);
}

static void
test_few_systems (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (ScStarMap) map =
    sc_galaxy_generate (&(ScGalaxyOptions){ SC_GALAXY_CLUSTERS, 3, 3, 1, 2 }, NULL, NULL);
  g_autoptr (GArray) unowned = sc_star_map_list_races (map, SC_RACE_BIT (0));

  g_assert_cmpuint (unowned->len, ==, 0);
  g_assert_null (
    sc_galaxy_generate (&(ScGalaxyOptions){ SC_GALAXY_DISC, 3, 4, 1, 2 }, NULL, &error));
  g_assert_error (error, SC_ERROR, SC_ERROR_REFUSED);
}

int
main (int argc, char **argv)
{
  sc_test_init (&argc, &argv);
  g_test_add_func ("/star/galaxy/spaced-sayable-and-fair", test_shapes);
  g_test_add_func ("/star/galaxy/seed-decides", test_seed);
  g_test_add_func ("/star/galaxy/each-race-needs-a-home", test_few_systems);
  return g_test_run ();
}
