/* Times the work behind a keystroke in the table, and behind edits and their undo. Prints one
 * "WORK<tab>MILLISECONDS" line for each: the median of its runs.
 * Usage: bench-star-edits FILE */

#include "star/edit/sc-star-edits.h"
#include "star/model/sc-star-table.h"

#define N_RUNS 9

typedef struct {
  ScStarDocument *document;
  GArray *order;
} Bench;

static void
type_in_table (Bench *bench, guint run)
{
  static const char *const texts[] = { "a", "al", "alb" };
  g_autoptr (GArray) rows =
    sc_star_table_filter (sc_star_document_get_map (bench->document), bench->order,
                          texts[run % G_N_ELEMENTS (texts)], NULL, 0);

  g_assert_cmpuint (rows->len, >, 0);
}

static void
type_in_filter (Bench *bench, guint run)
{
  ScStarFilter *filter = sc_star_document_get_filter (bench->document);

  sc_star_filter_set_rules (filter, &(ScStarFilterRules){ .text = run % 2 ? "a" : "al" });
  g_assert_cmpuint (sc_star_filter_get_n_passing (filter), >, 0);
}

static void
edit_and_undo (Bench *bench, guint run)
{
  ScHistory *history = sc_document_get_history (SC_DOCUMENT (bench->document));

  g_assert_true (
    sc_star_edit_set_system (bench->document, run * 1000, &(ScSystem){ .name = "New" }, NULL));
  g_assert_true (sc_history_undo (history));
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (*(const gint64 *) a > *(const gint64 *) b) - (*(const gint64 *) a < *(const gint64 *) b);
}

static void
measure (Bench *bench, const char *work, void (*step) (Bench *bench, guint run))
{
  gint64 times[N_RUNS];

  for (guint run = 0; run < N_RUNS; run++)
    {
      gint64 start = g_get_monotonic_time ();

      step (bench, run);
      times[run] = g_get_monotonic_time () - start;
    }

  qsort (times, N_RUNS, sizeof *times, compare_times);

  gint64 median = times[N_RUNS / 2];

  g_print ("%s\t%.3f\n", work, (double) median / 1000);
}

int
main (int argc, char **argv)
{
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (argv[argc - 1]);
  g_autoptr (GError) error = NULL;
  g_autoptr (ScDocument) document = sc_star_document_load (file, NULL, NULL, NULL, &error);

  g_assert_no_error (error);

  const ScStarMap *map = sc_star_document_get_map (SC_STAR_DOCUMENT (document));
  g_autoptr (GArray) order = sc_star_table_sort (map, SC_STAR_COLUMN_PRODUCTION, TRUE);
  Bench bench = { SC_STAR_DOCUMENT (document), order };

  measure (&bench, "Keystroke in the sorted table", type_in_table);
  measure (&bench, "Keystroke in the filter", type_in_filter);
  measure (&bench, "An edit and its undo", edit_and_undo);
  return 0;
}
