#include "star/io/catalogue/sc-import-lanes.h"

#include "base/sc-text.h"

#include <glib/gi18n.h>

/* In place of an id, for a key that several rows have. */
#define SHARED_KEY (SC_NO_SYSTEM - 1)

struct _ScRowKeys {
  GHashTable *ids;
  GStringChunk *text;
};

typedef struct {
  const ScCatalogue *table;
  const int *ends;
  const ScRowKeys *keys;
  const ScSystemId *hosts;
  ScDiagnostics *diagnostics;
  GHashTable *folded; /* the keys without case or accents; made when one is first missed */
  guint n_strays;     /* rows that name no system of the catalogue */
  guint n_cut;        /* rows with an end that was left out */
} Reading;

ScRowKeys *
sc_row_keys_new (void)
{
  ScRowKeys *self = g_new (ScRowKeys, 1);

  self->ids = g_hash_table_new (g_str_hash, g_str_equal);
  self->text = g_string_chunk_new (65536);
  return self;
}

void
sc_row_keys_free (ScRowKeys *self)
{
  g_hash_table_unref (self->ids);
  g_string_chunk_free (self->text);
  g_free (self);
}

void
sc_row_keys_add (ScRowKeys *self, const char *key, ScSystemId id)
{
  if (*key == '\0')
    return;
  if (g_hash_table_contains (self->ids, key))
    id = SHARED_KEY;
  g_hash_table_insert (self->ids, g_string_chunk_insert (self->text, key), GUINT_TO_POINTER (id));
}

/* The exact key, or else the one that differs only in case or accents. */
static gboolean
look_up (Reading *self, const char *key, gpointer *id)
{
  if (g_hash_table_lookup_extended (self->keys->ids, key, NULL, id))
    return TRUE;

  if (self->folded == NULL)
    {
      GHashTableIter iter;
      gpointer known, value;

      self->folded = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
      g_hash_table_iter_init (&iter, self->keys->ids);
      while (g_hash_table_iter_next (&iter, &known, &value))
        {
          char *folded = sc_text_fold (known);

          g_hash_table_insert (
            self->folded, folded,
            g_hash_table_contains (self->folded, folded) ? GUINT_TO_POINTER (SHARED_KEY) : value);
        }
    }

  g_autofree char *wanted = sc_text_fold (key);

  return g_hash_table_lookup_extended (self->folded, wanted, NULL, id);
}

static void
reading_clear (Reading *self)
{
  g_clear_pointer (&self->folded, g_hash_table_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reading, reading_clear)

static gboolean
read_lane (Reading *self, const ScCsvRow *row, ScLane *lane)
{
  ScSystemId ids[2];

  for (guint end = 0; end < 2; end++)
    {
      const char *key = sc_csv_row_get (row, self->ends[end]);
      gpointer found;

      if (!look_up (self, key, &found))
        {
          if (self->n_strays++ == 0)
            sc_diagnostics_add (self->diagnostics, SC_SEVERITY_WARNING, self->table->name,
                                row->line, _ ("The catalogue has no system “%s”"), key);
          return FALSE;
        }

      ids[end] = GPOINTER_TO_UINT (found);
      if (ids[end] == SHARED_KEY)
        {
          sc_diagnostics_add (self->diagnostics, SC_SEVERITY_ERROR, self->table->name, row->line,
                              _ ("Several systems are called “%s”. Choose a column of unique ids."),
                              key);
          return FALSE;
        }
      if (ids[end] != SC_NO_SYSTEM && self->hosts != NULL)
        ids[end] = self->hosts[ids[end]];
    }

  *lane = (ScLane){ ids[0], ids[1] };
  if (lane->a != SC_NO_SYSTEM && lane->b != SC_NO_SYSTEM)
    return TRUE;
  self->n_cut++;
  return FALSE;
}

/* Only the catalogue can tell a header from a first lane between two names. */
static gboolean
read_header_as_lane (Reading *self, ScLane *lane)
{
  const char *cells[SC_CSV_MAX_COLUMNS];
  ScCsvRow row = { cells, self->table->n_columns, self->table->header_line };

  for (guint i = 0; i < row.n_cells; i++)
    cells[i] = self->table->headings[i].label;
  return g_hash_table_contains (self->keys->ids, sc_csv_row_get (&row, self->ends[0])) &&
         g_hash_table_contains (self->keys->ids, sc_csv_row_get (&row, self->ends[1])) &&
         read_lane (self, &row, lane);
}

static void
report (const Reading *self, guint n_lanes)
{
  const char *name = self->table->name;

  if (self->n_strays > 0 && n_lanes == 0 && self->n_cut == 0)
    {
      sc_diagnostics_add (self->diagnostics, SC_SEVERITY_ERROR, name, 0,
                          _ ("No lane joins two systems of the catalogue. Choose the column of ids "
                             "that the lanes use."));
      return;
    }

  sc_diagnostics_add (
    self->diagnostics, SC_SEVERITY_NOTE, name, 0,
    ngettext ("%u lane from “%s” and “%s”", "%u lanes from “%s” and “%s”", n_lanes), n_lanes,
    self->table->headings[self->ends[0]].label, self->table->headings[self->ends[1]].label);
  if (self->n_strays > 0)
    sc_diagnostics_add (self->diagnostics, SC_SEVERITY_WARNING, name, 0,
                        ngettext ("Left out %u row that names an unknown system",
                                  "Left out %u rows that name an unknown system", self->n_strays),
                        self->n_strays);
  if (self->n_cut > 0)
    sc_diagnostics_add (self->diagnostics, SC_SEVERITY_NOTE, name, 0,
                        ngettext ("Left out %u row that leads to a system that was left out",
                                  "Left out %u rows that lead to systems that were left out",
                                  self->n_cut),
                        self->n_cut);
}

gboolean
sc_import_lanes (ScStarMap *map,
                 const ScCatalogue *lanes,
                 const int ends[2],
                 const ScRowKeys *keys,
                 const ScSystemId *hosts,
                 ScDiagnostics *diagnostics,
                 GCancellable *cancellable,
                 GError **error)
{
  g_auto (Reading) reading = { lanes, ends, keys, hosts, diagnostics };
  g_autoptr (ScCsvReader) reader = sc_catalogue_read (lanes);
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (ScLane));
  const ScCsvRow *row;
  ScLane lane;
  guint n_lanes;

  if (read_header_as_lane (&reading, &lane))
    g_array_append_val (found, lane);

  for (;;)
    {
      if (!sc_csv_reader_next (reader, &row, error))
        return FALSE;
      if (row == NULL)
        break;
      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return FALSE;
      if (read_lane (&reading, row, &lane))
        g_array_append_val (found, lane);
    }

  sc_star_map_add_lanes (map, (const ScLane *) (gpointer) found->data, found->len);
  sc_star_map_get_lanes (map, &n_lanes);
  report (&reading, n_lanes);
  return TRUE;
}
