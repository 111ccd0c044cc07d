/* The distance between every two of some systems, for a spreadsheet. */

#pragma once

#include "star/model/sc-star-map.h"

#include <gio/gio.h>

G_BEGIN_DECLS

/* Some spreadsheets stop at 1,024 columns. */
#define SC_MAX_DISTANCE_TABLE 1000

gboolean sc_distance_table_check_size (guint n_systems, GError **error);

/* A square table as UTF-8 CSV, with names along the top and down the side, and the unit in the
 * corner. Distances have six significant digits. */
GBytes *sc_distance_table_write (const ScStarMap *map,
                                 const ScSystemId *ids,
                                 guint n_ids,
                                 GCancellable *cancellable,
                                 GError **error);

G_END_DECLS
