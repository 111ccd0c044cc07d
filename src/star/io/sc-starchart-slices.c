#include "star/io/sc-starchart-slices.h"

#include <string.h>

#include "base/sc-parallel.h"
#include "base/sc-progress.h"

#define SLICE_SIZE ((gsize) 512 * 1024)
/* Every slice repeats the beginning, so that has to be short. */
#define MAX_HEAD_SIZE (SLICE_SIZE / 8)

#define SYSTEMS_START "\n  <systems next-id="
#define SYSTEM_START "\n    <system "
#define SYSTEMS_END "\n  </systems>"
#define FILE_END "</systems></starchart>"

typedef struct {
  const char *start;
  const char *first; /* the systems lie from here */
  const char *last;  /* to here */
  guint n_slices;
  ScSliceReadFunc read;
  GCancellable *cancellable;

  GMutex lock;
  ScStarMap *map;
  int failed; /* atomic */
} Slices;

/* Returns @end if @text is not there. */
static const char *
find (const char *start, const char *end, const char *text)
{
  return memmem (start, end - start, text, strlen (text)) ?: end;
}

static const char *
find_cut (const Slices *self, guint index)
{
  return index < self->n_slices ? find (self->first + index * SLICE_SIZE, self->last, SYSTEM_START)
                                : self->last;
}

static GBytes *
join_to_head (const Slices *self, const char *from, const char *to, const char *ending)
{
  GString *text = g_string_sized_new ((self->first - self->start) + (to - from) + strlen (ending));

  g_string_append_len (text, self->start, self->first - self->start);
  g_string_append_len (text, from, to - from);
  return g_string_free_to_bytes (g_string_append (text, ending));
}

static ScStarMap *
read_between (const Slices *self, const char *from, const char *to)
{
  g_autoptr (GBytes) bytes = join_to_head (self, from, to, FILE_END);

  return self->read (bytes);
}

/* Fails where the outcome would depend on the order of the slices. */
static gboolean
merge (Slices *self, const ScStarMap *slice)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  guint n_declared;
  guint n_used;

  sc_star_map_get_field_kinds (self->map, &n_declared);
  sc_star_map_get_field_kinds (slice, &n_used);
  if (n_used != n_declared ||
      sc_star_map_get_id_limit (slice) != sc_star_map_get_id_limit (self->map) ||
      sc_star_map_get_n_systems (slice) > SC_MAX_SYSTEMS - sc_star_map_get_n_systems (self->map))
    return FALSE;

  SC_FOR_EACH_SYSTEM (slice, id)
    {
      if (sc_star_map_get_system (self->map, id) != NULL)
        return FALSE;
      sc_star_map_set_system (self->map, id, sc_star_map_get_system (slice, id));
    }

  return TRUE;
}

static void
read_slice (guint index, gpointer data)
{
  Slices *self = data;
  g_autoptr (ScStarMap) slice = NULL;

  if (!g_atomic_int_get (&self->failed) &&
      sc_progress_report (self->cancellable, (double) index / self->n_slices, NULL))
    slice = read_between (self, find_cut (self, index), find_cut (self, index + 1));

  if (slice == NULL || !merge (self, slice))
    g_atomic_int_set (&self->failed, TRUE);
}

ScStarMap *
sc_starchart_read_slices (GBytes *bytes,
                          ScSliceReadFunc read,
                          GBytes **rest,
                          GCancellable *cancellable)
{
  gsize size;
  Slices self = { g_bytes_get_data (bytes, &size), .read = read, .cancellable = cancellable };

  if (size < 2 * SLICE_SIZE)
    return NULL;

  const char *head_limit = self.start + MAX_HEAD_SIZE;

  self.first = find (find (self.start, head_limit, SYSTEMS_START), head_limit, SYSTEM_START);
  self.last = find (self.first, self.start + size, SYSTEMS_END);
  self.n_slices = (self.last - self.first) / SLICE_SIZE;
  if (self.first == head_limit || self.n_slices < 2)
    return NULL;

  /* That the beginning reads by itself proves that the cut is not in a comment or the campaign. */
  g_autoptr (ScStarMap) map = read_between (&self, self.first, self.first);

  if (map == NULL || sc_star_map_get_n_systems (map) > 0)
    return NULL;

  self.map = map;
  g_mutex_init (&self.lock);
  sc_parallel_for (self.n_slices, read_slice, &self);
  g_mutex_clear (&self.lock);
  if (self.failed)
    return NULL;

  *rest = join_to_head (&self, self.last, self.start + size, "");
  return g_steal_pointer (&map);
}
