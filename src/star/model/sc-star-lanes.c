/* The lanes of a star map. */

#include "star/model/sc-star-map-private.h"

#include <stdlib.h>

static int
compare_lanes (gconstpointer left, gconstpointer right)
{
  const ScLane *a = left;
  const ScLane *b = right;

  if (a->a != b->a)
    return a->a < b->a ? -1 : 1;
  return (a->b > b->b) - (a->b < b->b);
}

static ScLane
make_lane (ScSystemId a, ScSystemId b)
{
  return (ScLane){ MIN (a, b), MAX (a, b) };
}

static gboolean
joins_two_systems (const ScStarMap *self, ScLane lane)
{
  return lane.a != lane.b && sc_star_map_get_system (self, lane.a) != NULL &&
         sc_star_map_get_system (self, lane.b) != NULL;
}

/* Those of @lanes that the map could hold, in its order. */
static GArray *
sort_lanes (const ScStarMap *self, const ScLane *lanes, guint n_lanes)
{
  GArray *sorted = g_array_sized_new (FALSE, FALSE, sizeof (ScLane), n_lanes);
  gboolean in_order = TRUE;
  ScLane last = { 0, 0 };

  for (guint i = 0; i < n_lanes; i++)
    {
      ScLane lane = make_lane (lanes[i].a, lanes[i].b);

      if (!joins_two_systems (self, lane))
        continue;

      in_order = in_order && compare_lanes (&last, &lane) <= 0;
      last = lane;
      g_array_append_val (sorted, lane);
    }

  if (!in_order)
    g_array_sort (sorted, compare_lanes);
  return sorted;
}

/* Takes @lanes. Every edit only adds or only removes, so the same count means the same lanes. */
static void
replace_lanes (ScStarMap *self, ScLane *lanes, gsize n_lanes)
{
  g_autoptr (GBytes) bytes = g_bytes_new_take (lanes, n_lanes * sizeof *lanes);

  if (g_bytes_get_size (bytes) == g_bytes_get_size (self->lanes))
    return;

  g_bytes_unref (self->lanes);
  self->lanes = g_steal_pointer (&bytes);
}

const ScLane *
sc_star_map_get_lanes (const ScStarMap *self, guint *n_lanes)
{
  gsize size;
  const ScLane *lanes = g_bytes_get_data (self->lanes, &size);

  *n_lanes = size / sizeof *lanes;
  return lanes;
}

gboolean
sc_star_map_has_lane (const ScStarMap *self, ScSystemId a, ScSystemId b)
{
  guint n_lanes;
  const ScLane *lanes = sc_star_map_get_lanes (self, &n_lanes);
  ScLane lane = make_lane (a, b);

  return n_lanes > 0 && bsearch (&lane, lanes, n_lanes, sizeof lane, compare_lanes) != NULL;
}

void
sc_star_map_add_lanes (ScStarMap *self, const ScLane *lanes, guint n_lanes)
{
  g_autoptr (GArray) added = sort_lanes (self, lanes, n_lanes);
  guint n_old;
  const ScLane *old = sc_star_map_get_lanes (self, &n_old);
  ScLane *merged = g_new (ScLane, (gsize) n_old + added->len);
  gsize n_merged = 0;

  for (guint i = 0, j = 0; i < n_old || j < added->len;)
    {
      gboolean old_is_next =
        j == added->len ||
        (i < n_old && compare_lanes (&old[i], &g_array_index (added, ScLane, j)) < 0);
      ScLane next = old_is_next ? old[i++] : g_array_index (added, ScLane, j++);

      if (n_merged == 0 || compare_lanes (&merged[n_merged - 1], &next) != 0)
        merged[n_merged++] = next;
    }

  replace_lanes (self, merged, n_merged);
}

void
sc_star_map_remove_lanes (ScStarMap *self, const ScLane *lanes, guint n_lanes)
{
  g_autoptr (GArray) removed = sort_lanes (self, lanes, n_lanes);
  guint n_old;
  const ScLane *old = sc_star_map_get_lanes (self, &n_old);
  ScLane *kept = g_new (ScLane, n_old);
  gsize n_kept = 0;

  for (guint i = 0, j = 0; i < n_old; i++)
    {
      while (j < removed->len && compare_lanes (&g_array_index (removed, ScLane, j), &old[i]) < 0)
        j++;
      if (j == removed->len || compare_lanes (&g_array_index (removed, ScLane, j), &old[i]) != 0)
        kept[n_kept++] = old[i];
    }

  replace_lanes (self, kept, n_kept);
}

void
sc_star_map_prune_lanes (ScStarMap *self)
{
  guint n_old;
  const ScLane *old = sc_star_map_get_lanes (self, &n_old);
  ScLane *kept = g_new (ScLane, n_old);
  gsize n_kept = 0;

  for (guint i = 0; i < n_old; i++)
    if (joins_two_systems (self, old[i]))
      kept[n_kept++] = old[i];

  replace_lanes (self, kept, n_kept);
}
