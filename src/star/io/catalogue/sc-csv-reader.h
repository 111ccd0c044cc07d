/* The rows of a CSV or TSV text, one at a time, with their line numbers. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define SC_CSV_MAX_COLUMNS 1000
#define SC_CSV_MAX_ROW_SIZE (1024 * 1024)

/* Good until the next row is read. */
typedef struct {
  const char *const *cells; /* without the spaces around them */
  guint n_cells;            /* up to the last that is not empty */
  guint line;               /* on which the row starts */
} ScCsvRow;

typedef struct _ScCsvReader ScCsvReader;

/* @text is UTF-8, and must outlive the reader. @name is for messages. */
ScCsvReader *sc_csv_reader_new (GBytes *text, char separator, const char *name);
void sc_csv_reader_free (ScCsvReader *self);

/* Sets @row to the next that is not empty, or to NULL at the end. */
gboolean sc_csv_reader_next (ScCsvReader *self, const ScCsvRow **row, GError **error);

/* Passes over the rows that start before @line. They must have been read before without error. */
void sc_csv_reader_skip_to (ScCsvReader *self, guint line);

/* How much of the text has been read, from 0 to 1. */
double sc_csv_reader_get_fraction (const ScCsvReader *self);

/* "" for a column that the row lacks, as for a negative one. */
static inline const char *
sc_csv_row_get (const ScCsvRow *row, int column)
{
  return column >= 0 && (guint) column < row->n_cells ? row->cells[column] : "";
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ScCsvReader, sc_csv_reader_free)

G_END_DECLS
