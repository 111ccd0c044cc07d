#include "star/model/sc-name-index.h"

#include "base/sc-text.h"
#include "star/model/sc-star-map-private.h"

#include <stdlib.h>
#include <string.h>

struct _ScNameIndex {
  GString *names; /* folded and in order, each with its NUL, so that one search covers them all */
  gsize *starts;  /* where each begins, and where the last ends */
  ScSystemId *ids;
  guint n_names;
};

typedef struct {
  guint64 head; /* the start of the key, which settles most comparisons without a cache miss */
  const char *key;
  ScSystemId id;
} Entry;

/* Puts the count of its digits before each number, so that bytes compare as numbers do. */
static void
make_sort_key (GString *key, const char *folded)
{
  g_string_truncate (key, 0);
  for (const char *at = folded; *at != '\0'; at++)
    {
      if (g_ascii_isdigit (*at) && (at == folded || !g_ascii_isdigit (at[-1])))
        {
          gsize n_digits = strspn (at, "0123456789");

          g_string_append_c (key, '0' + MIN (n_digits, 40));
        }
      g_string_append_c (key, *at);
    }
}

static Entry
make_entry (GStringChunk *store, GString *scratch, ScSystemId id, const char *name)
{
  g_autofree char *folded = sc_text_fold (name);
  guint64 head = 0;

  make_sort_key (scratch, folded);
  memcpy (&head, scratch->str, MIN (scratch->len, sizeof head));

  /* The folded name follows the key. */
  g_string_append_c (scratch, '\0');
  g_string_append (scratch, folded);
  return (Entry){ GUINT64_FROM_BE (head),
                  g_string_chunk_insert_len (store, scratch->str, (gssize) scratch->len), id };
}

static int
compare_entries (gconstpointer left, gconstpointer right)
{
  const Entry *a = left;
  const Entry *b = right;

  if (a->head != b->head)
    return a->head < b->head ? -1 : 1;

  int order = strcmp (a->key, b->key);

  return order != 0 ? order : (a->id > b->id) - (a->id < b->id);
}

static gpointer
build_index (const ScStarMap *map)
{
  guint n_names = sc_star_map_get_n_systems (map);
  g_autofree Entry *entries = g_new (Entry, n_names + 1);
  g_autoptr (GStringChunk) store = g_string_chunk_new (G_MAXUINT16);
  g_autoptr (GString) scratch = g_string_new (NULL);
  ScNameIndex *self = g_new0 (ScNameIndex, 1);

  SC_FOR_EACH_SYSTEM (map, id)
    entries[self->n_names++] =
      make_entry (store, scratch, id, sc_star_map_get_system (map, id)->name);
  qsort (entries, self->n_names, sizeof *entries, compare_entries);

  self->names = g_string_new (NULL);
  self->starts = g_new0 (gsize, n_names + 1);
  self->ids = g_new (ScSystemId, n_names);
  for (guint i = 0; i < self->n_names; i++)
    {
      g_string_append (self->names, entries[i].key + strlen (entries[i].key) + 1);
      g_string_append_c (self->names, '\0');
      self->starts[i + 1] = self->names->len;
      self->ids[i] = entries[i].id;
    }

  return self;
}

static void
free_index (gpointer data)
{
  ScNameIndex *self = data;

  g_string_free (self->names, TRUE);
  g_free (self->starts);
  g_free (self->ids);
  g_free (self);
}

const ScNameIndex *
sc_name_index_get (const ScStarMap *map)
{
  return sc_star_cache_get (map->names, map, build_index, free_index);
}

gboolean
sc_name_index_is_ready (const ScStarMap *map)
{
  return sc_star_cache_peek (map->names) != NULL;
}

GArray *
sc_name_index_search (const ScNameIndex *self, const char *text)
{
  g_autofree char *wanted = g_strstrip (sc_text_fold (text));
  gsize length = strlen (wanted);
  GArray *ids = sc_system_ids_new ();

  if (length == 0)
    return g_array_append_vals (ids, self->ids, self->n_names);

  g_autoptr (GArray) exact = sc_system_ids_new ();

  for (guint i = 0; i < self->n_names; i++)
    {
      const char *match = memmem (self->names->str + self->starts[i],
                                  self->names->len - self->starts[i], wanted, length);

      if (match == NULL)
        break;

      while (self->names->str + self->starts[i + 1] <= match)
        i++;
      g_array_append_val (self->starts[i + 1] - self->starts[i] == length + 1 ? exact : ids,
                          self->ids[i]);
    }

  return g_array_prepend_vals (ids, exact->data, exact->len);
}
