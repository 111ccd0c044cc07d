#include "star/report/sc-distance-table.h"

#include "base/sc-error.h"
#include "base/sc-number.h"
#include "base/sc-progress.h"
#include "base/sc-text.h"
#include "star/model/sc-star-query.h"

#include <glib/gi18n.h>

gboolean
sc_distance_table_check_size (guint n_systems, GError **error)
{
  return n_systems <= SC_MAX_DISTANCE_TABLE ||
         sc_fail (error, SC_ERROR_LIMIT,
                  _ ("A distance table holds at most %d systems. Choose fewer."),
                  SC_MAX_DISTANCE_TABLE);
}

GBytes *
sc_distance_table_write (const ScStarMap *map,
                         const ScSystemId *ids,
                         guint n_ids,
                         GCancellable *cancellable,
                         GError **error)
{
  /* Without a byte-order mark, Excel reads UTF-8 in its own code page. */
  g_autoptr (GString) csv = g_string_new ("\xef\xbb\xbf");
  char number[SC_NUMBER_SIZE];

  if (!sc_distance_table_check_size (n_ids, error))
    return NULL;

  sc_text_append_csv_cell (csv, sc_star_map_get_settings (map)->distance_unit);
  for (guint i = 0; i < n_ids; i++)
    sc_text_append_csv_cell (g_string_append_c (csv, ','),
                             sc_star_map_get_system (map, ids[i])->name);
  g_string_append (csv, "\r\n");

  for (guint row = 0; row < n_ids; row++)
    {
      if (!sc_progress_report (cancellable, (double) row / n_ids, error))
        return NULL;

      sc_text_append_csv_cell (csv, sc_star_map_get_system (map, ids[row])->name);
      for (guint column = 0; column < n_ids; column++)
        g_string_append (g_string_append_c (csv, ','),
                         g_ascii_formatd (number, sizeof number, "%.6g",
                                          sc_star_map_get_distance (map, ids[row], ids[column])));
      g_string_append (csv, "\r\n");
    }
  return g_string_free_to_bytes (g_steal_pointer (&csv));
}
