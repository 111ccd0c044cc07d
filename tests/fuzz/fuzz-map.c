/* A .map file that reads must save to its own bytes, and must carry its values through an edit of
 * every field and through a .starchart file. */

#include "fuzz.h"
#include "star/io/sc-map-source.h"
#include "star/io/sc-star-file.h"
#include "star/model/sc-star-diff.h"

static void
check_round_trip (const ScStarFile *file, ScStarFormat format)
{
  g_auto (GStrv) losses = sc_star_file_list_losses (file, format);
  g_autoptr (GBytes) bytes = sc_star_file_serialize (file, format, NULL, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (ScStarFile) again =
    sc_star_file_parse (bytes, format, "out", NULL, NULL, NULL, &error);

  g_assert_no_error (error);
  if (losses[0] == NULL)
    g_assert_cmpint (sc_star_map_diff (file->map, again->map, NULL), ==, 0);
}

/* Each system and race takes on the values of the next, so that the edits are the fuzzer's too. */
static void
rotate_values (ScStarMap *map)
{
  g_autoptr (ScStarMap) before = sc_star_map_copy (map);

  SC_FOR_EACH_SYSTEM (before, id)
    sc_star_map_set_system (
      map, id, sc_star_map_get_system (before, (id + 1) % sc_star_map_get_n_systems (before)));

  for (guint race = 0; race < SC_DEFAULT_RACES; race++)
    sc_star_map_set_race_name (map, race,
                               sc_star_map_get_race (before, (race + 1) % SC_DEFAULT_RACES)->name);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (ScDiagnostics) diagnostics = sc_diagnostics_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (ScStarFile) file =
    sc_star_file_parse (bytes, SC_STAR_FORMAT_MAP, "in", NULL, diagnostics, NULL, &error);

  g_assert_true ((file == NULL) == (error != NULL));
  if (file == NULL)
    return 0;

  g_autoptr (GBytes) saved = sc_star_file_serialize (file, SC_STAR_FORMAT_MAP, NULL, NULL);

  g_assert_true (file->source->is_older || g_bytes_equal (saved, bytes));
  check_round_trip (file, SC_STAR_FORMAT_MAP);
  check_round_trip (file, SC_STAR_FORMAT_STARCHART);

  rotate_values (file->map);
  check_round_trip (file, SC_STAR_FORMAT_MAP);
  g_clear_pointer (&file->source, sc_map_source_unref);
  check_round_trip (file, SC_STAR_FORMAT_MAP);
  return 0;
}
