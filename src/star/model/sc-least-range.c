/* The least range that joins two systems. Each end floods outwards at the range found so far. When
 * a flood has nowhere to go, no route can do with less than its shortest way out, so the range
 * rises to that. The two take turns, so an isolated end is found out at once. */

#include "star/model/sc-node-queue.h"

typedef struct {
  ScNodePool *outside;
  ScNodeQueue inside; /* each keyed by a distance within which nothing lies outside */
} Flood;

static void
flood_clear (Flood *self)
{
  g_clear_pointer (&self->outside, sc_node_pool_free);
  sc_node_queue_clear (&self->inside);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Flood, flood_clear)

static void
flood_enter (Flood *self, ScNode node)
{
  sc_node_pool_remove (self->outside, node);
  sc_node_queue_push (&self->inside, (ScQueued){ .node = node });
}

/* Returns TRUE on meeting @other. */
static gboolean
flood_step (Flood *self, const Flood *other, double *range)
{
  ScQueued entry = sc_node_queue_pop (&self->inside);
  guint count;

  if (entry.key > *range)
    {
      double gap = sc_node_pool_measure_nearest (self->outside, entry.node);

      if (gap > entry.key)
        {
          sc_node_queue_push (&self->inside, (ScQueued){ .key = gap, .node = entry.node });
          return FALSE;
        }
      *range = MAX (*range, gap);
    }

  const ScNode *next = sc_node_pool_list_neighbours (self->outside, entry.node, *range, &count);
  for (guint i = 0; i < count; i++)
    {
      if (!sc_node_pool_contains (other->outside, next[i]))
        return TRUE;
      flood_enter (self, next[i]);
    }

  entry.key = nextafter (*range, INFINITY);
  sc_node_queue_push (&self->inside, entry);
  return FALSE;
}

gboolean
sc_router_find_least_range (ScRouter *self,
                            const ScTravelRules *rules,
                            const ScSystemId *stops,
                            guint n_stops,
                            double *range,
                            GCancellable *cancellable,
                            GError **error)
{
  const ScRouteGraph *graph = sc_router_get_graph (self, SC_TRAVEL_JUMP);

  *range = 0;
  for (guint i = 1; i < n_stops; i++)
    {
      if (stops[i - 1] == stops[i])
        continue;

      g_auto (Flood) forward = { .outside = sc_node_pool_new (graph, rules, stops, n_stops) };
      g_auto (Flood) backward = { .outside = sc_node_pool_new (graph, rules, stops, n_stops) };

      flood_enter (&forward, graph->nodes[stops[i - 1]]);
      flood_enter (&backward, graph->nodes[stops[i]]);
      while (!flood_step (&forward, &backward, range) && !flood_step (&backward, &forward, range))
        if (g_cancellable_set_error_if_cancelled (cancellable, error))
          return FALSE;
    }
  return TRUE;
}
