#include "cli/sc-star-cli.h"
#include "star/model/generate/sc-galaxy.h"

#include <glib/gi18n.h>

static const char *systems, *races, *seed, *shape, *spacing;

static const GOptionEntry options[] = {
  { "systems", 0, 0, G_OPTION_ARG_STRING, &systems, N_ ("How many systems"), "N" },
  { "races", 0, 0, G_OPTION_ARG_STRING, &races,
    N_ ("How many races get a home system (default: none)"), "K" },
  { "seed", 0, 0, G_OPTION_ARG_STRING, &seed, N_ ("The same seed gives the same map (default: 1)"),
    "S" },
  { "shape", 0, 0, G_OPTION_ARG_STRING, &shape, N_ ("The shape of the galaxy (default: sphere)"),
    "sphere|disc|spiral|clusters" },
  { "spacing", 0, 0, G_OPTION_ARG_STRING, &spacing,
    N_ ("The least distance between systems, in light years (default: 2)"), "D" },
  G_OPTION_ENTRY_NULL,
};

static gboolean
parse_options (ScGalaxyOptions *galaxy, GError **error)
{
  static const char *const shapes[] = { "sphere", "disc", "spiral", "clusters", NULL };
  gint64 n_systems = 0, n_races = 0, seed_value = 1;
  double least_spacing = SC_DEFAULT_SPACING;
  int shape_index = SC_GALAXY_SPHERE;

  if (systems == NULL)
    return sc_call_misuse (error, _ ("Give the number of systems with --systems N"));
  if (!sc_call_parse_whole ("--systems", systems, 1, SC_MAX_SYSTEMS, &n_systems, error) ||
      !sc_call_parse_whole ("--races", races, 0, SC_MAX_RACES - 1, &n_races, error) ||
      !sc_call_parse_whole ("--seed", seed, 0, G_MAXUINT32, &seed_value, error) ||
      !sc_call_parse_choice ("--shape", shape, shapes, &shape_index, error) ||
      !sc_call_parse_number ("--spacing", spacing, SC_MIN_SPACING, SC_MAX_SPACING, &least_spacing,
                             error))
    return FALSE;

  *galaxy = (ScGalaxyOptions){ (ScGalaxyShape) shape_index, (guint) n_systems, (guint) n_races,
                               (guint32) seed_value, least_spacing };
  return TRUE;
}

static gboolean
run (ScCall *call, GError **error)
{
  g_autoptr (GFile) out = sc_call_get_file (call, 0);
  ScGalaxyOptions galaxy = { 0 };

  if (!parse_options (&galaxy, error))
    return FALSE;

  ScStarMap *map = sc_galaxy_generate (&galaxy, call->cancellable, error);
  if (map == NULL)
    return FALSE;

  g_autoptr (ScStarFile) contents = sc_star_file_new (map, NULL);
  if (!sc_star_cli_save_as (call, contents, out, FALSE, error))
    return FALSE;

  if (call->json == NULL)
    {
      g_print (ngettext ("Generated %u system from seed %u.\n",
                         "Generated %u systems from seed %u.\n", galaxy.n_systems),
               galaxy.n_systems, galaxy.seed);
      return TRUE;
    }

  json_builder_begin_object (call->json);
  sc_json_add_int (call->json, "systems", galaxy.n_systems);
  sc_json_add_int (call->json, "seed", galaxy.seed);
  json_builder_end_object (call->json);
  return TRUE;
}

const ScVerb sc_verb_generate = {
  .name = "generate",
  .usage = "OUT --systems N",
  .summary = N_ ("Invent a galaxy"),
  .example = "galaxy.starchart --systems 300 --races 4 --shape spiral --seed 7",
  .min_args = 1,
  .max_args = 1,
  .options = options,
  .run = run,
};
