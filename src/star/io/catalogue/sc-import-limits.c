#include "star/io/catalogue/sc-import-limits.h"

#include "base/sc-error.h"
#include "star/io/catalogue/sc-row-position.h"

#include <glib/gi18n.h>
#include <string.h>

static gsize
count_byte (GBytes *text, char byte, gsize most)
{
  gsize size, count = 0;
  const char *at = g_bytes_get_data (text, &size), *end = at + size;

  for (; count < most && (at = memchr (at, byte, end - at)) != NULL; at++)
    count++;
  return count;
}

static gboolean
may_have_more_rows (const ScCatalogue *table, gsize n_rows)
{
  gsize n_feeds = count_byte (table->text, '\n', n_rows);

  /* Counting a CRLF twice costs a needless pass, but then no mixture of line ends is missed. */
  return n_feeds + count_byte (table->text, '\r', n_rows) >= n_rows;
}

static gboolean
is_wanted (ScPositionReader *positions, const ScCsvRow *row)
{
  ScVec3 position;

  return positions->options->within < 0 ||
         (sc_position_reader_read (positions, row, &position, NULL) == SC_POSITION_KNOWN &&
          sc_import_options_reach (positions->options, position));
}

gboolean
sc_import_check_stars (const ScColumnReader *columns,
                       const ScImportOptions *options,
                       GCancellable *cancellable,
                       GError **error)
{
  const ScCatalogue *catalogue = columns->catalogue;
  gsize n_systems = 0, n_values = 0;

  if (!may_have_more_rows (
        catalogue, MIN (SC_MAX_SYSTEMS, SC_MAX_IMPORTED_VALUES / MAX (columns->n_fields, 1))))
    return TRUE;

  g_autoptr (ScCsvReader) reader = sc_catalogue_read (catalogue);
  ScPositionReader positions;
  const ScCsvRow *row;

  sc_position_reader_init (&positions, catalogue, options);
  while (sc_csv_reader_next (reader, &row, NULL) && row != NULL &&
         !g_cancellable_is_cancelled (cancellable))
    {
      if (!is_wanted (&positions, row))
        continue;
      for (guint column = 0; column < row->n_cells; column++)
        n_values += columns->is_field[column] && *row->cells[column] != '\0';

      if (++n_systems > SC_MAX_SYSTEMS)
        return sc_fail (
          error, SC_ERROR_LIMIT,
          _ ("%s has more than the limit of %d systems. Import only those within some "
             "distance."),
          catalogue->name, SC_MAX_SYSTEMS);
      if (n_values > SC_MAX_IMPORTED_VALUES)
        return sc_fail (error, SC_ERROR_LIMIT,
                        _ ("The other columns of %s hold more than the limit of %d values. Leave "
                           "them out, or import only the systems within some distance."),
                        catalogue->name, SC_MAX_IMPORTED_VALUES);
    }
  return !g_cancellable_set_error_if_cancelled (cancellable, error);
}

gboolean
sc_import_check_lanes (const ScCatalogue *lanes, GCancellable *cancellable, GError **error)
{
  if (!may_have_more_rows (lanes, SC_MAX_LANES))
    return TRUE;

  g_autoptr (ScCsvReader) reader = sc_catalogue_read (lanes);
  const ScCsvRow *row;
  gsize n_rows = 0;

  while (sc_csv_reader_next (reader, &row, NULL) && row != NULL &&
         !g_cancellable_is_cancelled (cancellable))
    if (++n_rows > SC_MAX_LANES)
      return sc_fail (error, SC_ERROR_LIMIT, _ ("%s has more than the limit of %d lanes"),
                      lanes->name, SC_MAX_LANES);
  return !g_cancellable_set_error_if_cancelled (cancellable, error);
}
