#include "star/io/catalogue/sc-catalogue.h"

#include "base/sc-error.h"
#include "base/sc-number.h"
#include "base/sc-text.h"
#include "document/sc-file.h"

#include <glib/gi18n.h>
#include <string.h>

/* The header lies within this many rows that are not empty, and this many bytes. */
#define SAMPLE_ROWS 200
#define SAMPLE_SIZE (256 * 1024)
#define MAX_HEADING_LENGTH 100

typedef struct {
  guint line;
  guint n_cells;
  guint n_filled;
  guint n_numbers;
  guint n_known; /* cells that read like a heading that we know or expect */
  guint n_ends;  /* of those, the ones that are expected, or that name an end of a lane */
} RowShape;

static RowShape
measure_row (const ScCsvRow *row, const char *const *expected)
{
  RowShape shape = { .line = row->line, .n_cells = row->n_cells };

  for (guint i = 0; i < row->n_cells; i++)
    {
      const char *cell = row->cells[i];
      double number;

      if (*cell == '\0')
        continue;

      shape.n_filled++;
      if (sc_number_parse (cell, -1, '.', &number) || sc_number_parse (cell, -1, ',', &number))
        shape.n_numbers++;
      else if (expected != NULL && g_strv_contains (expected, cell))
        {
          shape.n_known++;
          shape.n_ends++;
        }
      else if (strlen (cell) < MAX_HEADING_LENGTH)
        {
          g_auto (ScHeading) heading = { 0 };

          sc_heading_init (&heading, cell);
          shape.n_known += heading.role != SC_ROLE_OTHER;
          shape.n_ends += heading.role == SC_ROLE_LANE_START || heading.role == SC_ROLE_LANE_END;
        }
    }
  return shape;
}

/* The row with most known headings or, failing two of those, the first that is well filled. One
 * that holds numbers is then no header, but the first row of a table without any. */
static RowShape
find_first_row (GBytes *sample, char separator, const char *const *expected)
{
  g_autoptr (ScCsvReader) reader = sc_csv_reader_new (sample, separator, "");
  RowShape shapes[SAMPLE_ROWS], best = { 0 };
  guint count = 0, most_filled = 0, most_cells = 0;
  const ScCsvRow *row;

  while (count < SAMPLE_ROWS && sc_csv_reader_next (reader, &row, NULL) && row != NULL)
    {
      RowShape shape = shapes[count++] = measure_row (row, expected);

      /* Systems may be called "X" or "Star", so it takes more than two such words to make a header
       * of a row that follows one as full. */
      if (shape.n_known > best.n_known && shape.n_known > shape.n_numbers &&
          (shape.n_known > 2 || shape.n_ends == 2 || shape.n_filled > most_filled))
        best = shape;
      most_filled = MAX (most_filled, shape.n_filled);
      most_cells = MAX (most_cells, shape.n_cells);
    }

  if (best.n_known >= 2)
    return best;

  for (guint i = 0; i < count; i++)
    if (2 * shapes[i].n_filled > most_filled)
      {
        best = shapes[i];
        best.n_known = 0;
        if (best.n_numbers > 0)
          best.n_cells = most_cells;
        break;
      }
  return best;
}

static RowShape
find_layout (ScCatalogue *self, const char *const *expected)
{
  gsize size = MIN (g_bytes_get_size (self->text), SAMPLE_SIZE);
  g_autoptr (GBytes) sample = g_bytes_new_from_bytes (self->text, 0, size);
  RowShape best = { 0 };
  guint best_score = 0;

  /* Commas come last, so that they lose a tie to what separates numbers with decimal commas. */
  for (const char *separator = "\t;|,"; *separator != '\0'; separator++)
    {
      RowShape shape = find_first_row (sample, *separator, expected);
      guint score = shape.n_known * SC_CSV_MAX_COLUMNS + shape.n_filled;

      if (shape.n_filled >= 2 && score > best_score)
        {
          best = shape;
          best_score = score;
          self->separator = *separator;
        }
    }
  return best;
}

/* A heading becomes the name of a custom field, so it must be one short line that no other has. */
static void
add_heading (ScCatalogue *self, GHashTable *taken, const char *text)
{
  ScHeading *heading = &self->headings[self->n_columns++];
  g_autofree char *label = NULL;

  if (*text == '\0')
    label = g_strdup_printf (_ ("Column %u"), self->n_columns);
  else
    label = g_utf8_substring (text, 0, MIN (g_utf8_strlen (text, -1), MAX_HEADING_LENGTH));
  for (char *c = label; *c != '\0'; c++)
    if (g_ascii_iscntrl (*c))
      *c = ' ';

  sc_heading_init (heading, label);
  for (guint suffix = 2; g_hash_table_contains (taken, heading->label); suffix++)
    {
      g_free (heading->label);
      heading->label = g_strdup_printf ("%s %u", label, suffix);
    }
  g_hash_table_add (taken, heading->label);
}

static gboolean
read_headings (ScCatalogue *self, RowShape first, GError **error)
{
  g_autoptr (ScCsvReader) reader = sc_csv_reader_new (self->text, self->separator, self->name);
  g_autoptr (GHashTable) taken = g_hash_table_new (g_str_hash, g_str_equal);
  gboolean has_header = first.n_known > 0 || first.n_numbers == 0;
  const ScCsvRow *row;

  do
    if (!sc_csv_reader_next (reader, &row, error))
      return FALSE;
  while (row->line < first.line);

  self->header_line = has_header ? first.line : first.line - 1;
  self->headings = g_new0 (ScHeading, first.n_cells);
  for (guint i = 0; i < first.n_cells; i++)
    add_heading (self, taken, has_header ? sc_csv_row_get (row, (int) i) : "");
  return TRUE;
}

ScCatalogue *
sc_catalogue_new (GBytes *bytes,
                  const char *name,
                  const char *encoding,
                  const char *const *expected,
                  GError **error)
{
  g_autoptr (ScCatalogue) self = g_atomic_rc_box_new0 (ScCatalogue);

  self->name = g_strdup (name);
  self->text = sc_text_decode (bytes, encoding, name, error);
  if (self->text == NULL)
    return NULL;

  RowShape first = find_layout (self, expected);
  if (first.line == 0)
    {
      sc_fail (error, SC_ERROR_INVALID,
               _ ("%s: No table was found. A catalogue has from 2 to %d columns, separated by "
                  "commas, semicolons or tabs."),
               name, SC_CSV_MAX_COLUMNS);
      return NULL;
    }
  return read_headings (self, first, error) ? g_steal_pointer (&self) : NULL;
}

ScCatalogue *
sc_catalogue_load (GFile *file,
                   const char *encoding,
                   const char *const *expected,
                   GCancellable *cancellable,
                   GError **error)
{
  g_autoptr (GBytes) bytes = sc_file_read (file, SC_MAX_CATALOGUE_SIZE, cancellable, error);
  g_autofree char *name = sc_file_get_label (file);

  return bytes != NULL ? sc_catalogue_new (bytes, name, encoding, expected, error) : NULL;
}

ScCatalogue *
sc_catalogue_ref (ScCatalogue *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_catalogue (gpointer data)
{
  ScCatalogue *self = data;

  for (guint i = 0; i < self->n_columns; i++)
    sc_heading_clear (&self->headings[i]);
  g_free (self->headings);
  g_clear_pointer (&self->text, g_bytes_unref);
  g_free (self->name);
}

void
sc_catalogue_unref (ScCatalogue *self)
{
  g_atomic_rc_box_release_full (self, clear_catalogue);
}

ScCsvReader *
sc_catalogue_read (const ScCatalogue *self)
{
  ScCsvReader *reader = sc_csv_reader_new (self->text, self->separator, self->name);

  sc_csv_reader_skip_to (reader, self->header_line + 1);
  return reader;
}

int
sc_catalogue_find_role (const ScCatalogue *self, ScRole role)
{
  int best = SC_NO_COLUMN;

  for (guint i = 0; i < self->n_columns; i++)
    if (self->headings[i].role == role &&
        (best == SC_NO_COLUMN || self->headings[i].rank < self->headings[best].rank))
      best = (int) i;
  return best;
}

int
sc_catalogue_find_key (const ScCatalogue *self, const char *key)
{
  for (guint i = 0; i < self->n_columns; i++)
    if (g_str_equal (self->headings[i].key, key))
      return (int) i;
  return SC_NO_COLUMN;
}

gboolean
sc_catalogue_resolve_column (const ScCatalogue *self, const char *text, int *column, GError **error)
{
  g_autoptr (GString) labels = g_string_new (NULL);
  g_auto (ScHeading) wanted = { 0 };
  guint64 number;

  for (guint i = 0; i < self->n_columns; i++)
    if (g_str_equal (self->headings[i].label, text))
      {
        *column = (int) i;
        return TRUE;
      }

  sc_heading_init (&wanted, text);
  *column = SC_NO_COLUMN;
  for (guint i = self->n_columns; i-- > 0;)
    if (g_str_equal (self->headings[i].key, wanted.key) &&
        (wanted.unit == SC_UNIT_UNKNOWN || wanted.unit == self->headings[i].unit))
      *column = (int) i;
  if (*column != SC_NO_COLUMN)
    return TRUE;

  if (g_ascii_string_to_unsigned (wanted.key, 10, 1, self->n_columns, &number, NULL))
    {
      *column = (int) number - 1;
      return TRUE;
    }

  for (guint i = 0; i < self->n_columns; i++)
    g_string_append_printf (labels, "%s%s", i > 0 ? ", " : "", self->headings[i].label);
  return sc_fail (error, SC_ERROR_NOT_FOUND, _ ("%s has no column “%s”. Its columns are: %s"),
                  self->name, text, labels->str);
}
