#include "star/io/catalogue/sc-row-name.h"

#include <glib/gi18n.h>
#include <string.h>

/* In bytes. A longer name will be refused, and replacing text in it could take long. */
#define MAX_TIDIED 2048

/* Columns of ids, the best known first, with what goes before a bare number. */
static const struct {
  const char *key;
  const char *prefix;
} id_kinds[] = {
  { "proper", "" },      { "propername", "" },     { "ids", "" },           { "designation", "" },
  { "bf", "" },          { "bayerflamsteed", "" }, { "gl", "Gliese " },     { "gliese", "Gliese " },
  { "gj", "GJ " },       { "hip", "HIP " },        { "hd", "HD " },         { "hr", "HR " },
  { "tyc", "TYC " },     { "gaia", "Gaia " },      { "sourceid", "Gaia " }, { "solarsystemid", "" },
  { "starid", "Star " }, { "id", "Star " },
};

typedef struct {
  int column;
  const char *prefix;
  gboolean is_list;
} Source;

struct _ScNameReader {
  Source sources[1 + G_N_ELEMENTS (id_kinds)]; /* the name column first */
  guint n_sources;
  GHashTable *taken; /* the names that were picked from lists */
  GString *name;
};

static void
add_source (ScNameReader *self, const ScCatalogue *catalogue, int column, const char *prefix)
{
  const char *key = column >= 0 ? catalogue->headings[column].key : "";

  self->sources[self->n_sources++] =
    (Source){ column, prefix, g_str_equal (key, "names") || g_str_equal (key, "ids") };
}

ScNameReader *
sc_name_reader_new (const ScCatalogue *catalogue, int column)
{
  ScNameReader *self = g_new0 (ScNameReader, 1);

  add_source (self, catalogue, column, "");
  for (guint i = 0; i < G_N_ELEMENTS (id_kinds); i++)
    {
      int found = sc_catalogue_find_key (catalogue, id_kinds[i].key);

      if (found != SC_NO_COLUMN)
        add_source (self, catalogue, found, id_kinds[i].prefix);
    }
  self->taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->name = g_string_new (NULL);
  return self;
}

void
sc_name_reader_free (ScNameReader *self)
{
  g_hash_table_unref (self->taken);
  g_string_free (self->name, TRUE);
  g_free (self);
}

gboolean
sc_name_reader_has_lists (const ScNameReader *self)
{
  return self->sources[0].is_list;
}

/* Companions often list their primary's name first, and survey numbers mean nothing to a reader. */
static int
rate_entry (const ScNameReader *self, const char *entry, guint place, gboolean is_id)
{
  static const char *const surveys[] = { "IRAS", "2MASS", "WISE", "DENIS", "Gaia", "GAIA", "TYC" };
  int rating = place == 0 ? 3 : g_str_has_prefix (entry, "GJ ") ? 2 : 1;

  if (*entry == '\0')
    return 0;
  if (g_hash_table_contains (self->taken, entry) || (!is_id && g_ascii_islower (*entry)))
    return rating;
  for (guint i = 0; i < G_N_ELEMENTS (surveys); i++)
    if (g_str_has_prefix (entry, surveys[i]))
      return rating + (is_id ? 10 : 20);
  return rating + (is_id ? 30 : 40);
}

/* Takes an entry of @list as the name if that is rated above @best. Returns the new best. */
static int
pick_from_list (ScNameReader *self, const char *list, gboolean is_id, int best)
{
  g_auto (GStrv) entries = g_strsplit (list, ";", -1);

  for (guint i = 0; entries[i] != NULL; i++)
    {
      const char *entry = g_strstrip (entries[i]);
      int rating = rate_entry (self, entry, i, is_id);
      gboolean spells_out = !is_id && best > 0 && g_str_has_prefix (entry, self->name->str) &&
                            g_ascii_islower (entry[self->name->len]);

      if (rating > best || spells_out)
        g_string_assign (self->name, entry);
      best = MAX (best, rating);
    }
  return best;
}

static void
take_cell (ScNameReader *self, const char *prefix, const char *cell, gboolean is_id)
{
  /* Spreadsheets are given an apostrophe before what they would take for a formula. */
  if (cell[0] == '\'' && cell[1] != '\0' && strchr ("=+-@", cell[1]) != NULL)
    cell++;

  g_string_assign (self->name, g_ascii_isdigit (*cell) ? prefix : "");
  g_string_append (self->name, cell);

  /* Ids such as "9Alp   CMa" are padded to line up. */
  while (is_id && self->name->len < MAX_TIDIED && g_string_replace (self->name, "  ", " ", 0) > 0)
    continue;
}

static void
choose_name (ScNameReader *self, const ScCsvRow *row, guint number, gboolean *is_own)
{
  int best = 0;

  *is_own = FALSE;
  for (guint i = 0; i < self->n_sources; i++)
    {
      const Source *source = &self->sources[i];
      const char *cell = sc_csv_row_get (row, source->column);

      if (source->is_list)
        {
          int rating = pick_from_list (self, cell, i > 0, best);

          *is_own = rating > best ? i == 0 : *is_own;
          best = rating;
        }
      else if (best == 0 && *cell != '\0')
        {
          *is_own = i == 0;
          take_cell (self, source->prefix, cell, i > 0);
          return;
        }
    }

  if (best > 0)
    g_hash_table_add (self->taken, g_strdup (self->name->str));
  else
    g_string_printf (self->name, _ ("Star %u"), number);
}

const char *
sc_name_reader_read (ScNameReader *self, const ScCsvRow *row, guint number, gboolean *is_own)
{
  choose_name (self, row, number, is_own);

  /* Tables copied from the web have no-break spaces, which nobody types when searching. */
  if (self->name->len < MAX_TIDIED)
    g_string_replace (self->name, "\u00a0", " ", 0);
  return self->name->str;
}
