#include "tile/edit/sc-cell-set.h"

#include <stdlib.h>

struct ScCellSet {
  GArray *runs;
  ScRect bounds;
  guint64 size;
};

GArray *
sc_runs_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (ScRun));
}

void
sc_runs_add (GArray *runs, int x, int y, int length)
{
  ScRun *last = runs->len > 0 ? &g_array_index (runs, ScRun, runs->len - 1) : NULL;

  if (length <= 0)
    return;

  if (last != NULL && last->y == y && x >= last->x && x <= last->x + last->length)
    last->length = MAX (last->length, x + length - last->x);
  else
    g_array_append_vals (runs, &(ScRun){ x, y, length }, 1);
}

static int
compare_runs (const void *first, const void *second)
{
  const ScRun *a = first;
  const ScRun *b = second;

  return a->y != b->y ? a->y - b->y : a->x - b->x;
}

static void
sort_and_merge (GArray *array)
{
  ScRun *runs = (ScRun *) array->data;
  guint sorted = 1;
  guint kept = 0;

  while (sorted < array->len && compare_runs (&runs[sorted - 1], &runs[sorted]) <= 0)
    sorted++;
  if (sorted < array->len)
    qsort (runs, array->len, sizeof (ScRun), compare_runs);

  for (guint i = 0; i < array->len; i++)
    {
      ScRun *last = kept > 0 ? &runs[kept - 1] : NULL;

      if (last != NULL && last->y == runs[i].y && runs[i].x <= last->x + last->length)
        last->length = MAX (last->length, runs[i].x + runs[i].length - last->x);
      else
        runs[kept++] = runs[i];
    }
  g_array_set_size (array, kept);
}

ScCellSet *
sc_cell_set_new_from_runs (GArray *runs)
{
  ScCellSet *self = g_atomic_rc_box_new0 (ScCellSet);

  sort_and_merge (runs);
  self->runs = runs;
  for (guint i = 0; i < runs->len; i++)
    {
      ScRun run = g_array_index (runs, ScRun, i);

      self->bounds = sc_rect_union (self->bounds, (ScRect){ run.x, run.y, run.length, 1 });
      self->size += (guint) run.length;
    }
  return self;
}

ScCellSet *
sc_cell_set_new (void)
{
  return sc_cell_set_new_from_runs (sc_runs_new ());
}

ScCellSet *
sc_cell_set_new_rect (ScRect area)
{
  GArray *runs = sc_runs_new ();

  for (int y = area.y; y < area.y + area.height; y++)
    sc_runs_add (runs, area.x, y, area.width);
  return sc_cell_set_new_from_runs (runs);
}

ScCellSet *
sc_cell_set_ref (const ScCellSet *self)
{
  return g_atomic_rc_box_acquire ((ScCellSet *) self);
}

static void
clear_set (gpointer data)
{
  g_array_unref (((ScCellSet *) data)->runs);
}

void
sc_cell_set_unref (ScCellSet *self)
{
  g_atomic_rc_box_release_full (self, clear_set);
}

/* The index of the first run that does not end before the cell. */
static guint
find_run (const ScCellSet *self, int x, int y)
{
  guint low = 0;
  guint high = self->runs->len;

  while (low < high)
    {
      guint middle = low + (high - low) / 2;
      const ScRun *run = &g_array_index (self->runs, ScRun, middle);

      if (run->y < y || (run->y == y && run->x + run->length <= x))
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

/* Adds the parts of @run that are inside @other, or those that are outside it. */
static void
add_cut_run (GArray *result, ScRun run, const ScCellSet *other, gboolean inside)
{
  int x = run.x;
  int end = run.x + run.length;

  for (guint i = find_run (other, run.x, run.y); i < other->runs->len; i++)
    {
      ScRun cut = g_array_index (other->runs, ScRun, i);
      int from = MAX (cut.x, x);
      int to = MIN (cut.x + cut.length, end);

      if (cut.y != run.y || cut.x >= end)
        break;

      if (inside)
        sc_runs_add (result, from, run.y, to - from);
      else
        sc_runs_add (result, x, run.y, from - x);
      x = to;
    }
  if (!inside)
    sc_runs_add (result, x, run.y, end - x);
}

static void
add_merged (GArray *result, const GArray *a, const GArray *b)
{
  const ScRun *first = (const ScRun *) a->data;
  const ScRun *second = (const ScRun *) b->data;

  for (guint i = 0, j = 0; i < a->len || j < b->len;)
    {
      gboolean takes_first =
        j == b->len || (i < a->len && compare_runs (&first[i], &second[j]) < 0);
      ScRun run = takes_first ? first[i++] : second[j++];

      sc_runs_add (result, run.x, run.y, run.length);
    }
}

ScCellSet *
sc_cell_set_combine (const ScCellSet *self, ScSetOperation operation, const ScCellSet *other)
{
  if (operation == SC_SET_REPLACE)
    return sc_cell_set_ref (other);

  GArray *runs = sc_runs_new ();

  if (operation == SC_SET_ADD)
    add_merged (runs, self->runs, other->runs);
  else
    for (guint i = 0; i < self->runs->len; i++)
      add_cut_run (runs, g_array_index (self->runs, ScRun, i), other,
                   operation == SC_SET_INTERSECT);
  return sc_cell_set_new_from_runs (runs);
}

ScCellSet *
sc_cell_set_clip (const ScCellSet *self, ScRect area)
{
  if (sc_rect_equal (sc_rect_intersect (self->bounds, area), self->bounds))
    return sc_cell_set_ref (self);

  GArray *result = sc_runs_new ();
  guint n_runs;
  const ScRun *runs = sc_cell_set_get_rows (self, area.y, area.height, &n_runs);

  for (guint i = 0; i < n_runs; i++)
    {
      int x = MAX (runs[i].x, area.x);

      sc_runs_add (result, x, runs[i].y, MIN (runs[i].x + runs[i].length, area.x + area.width) - x);
    }
  return sc_cell_set_new_from_runs (result);
}

gboolean
sc_cell_set_is_empty (const ScCellSet *self)
{
  return self->size == 0;
}

gboolean
sc_cell_set_is_block (const ScCellSet *self)
{
  ScRect bounds = sc_cell_set_get_bounds (self);

  return !sc_cell_set_is_empty (self) &&
         sc_cell_set_get_size (self) == (guint64) bounds.width * (guint64) bounds.height;
}

gboolean
sc_cell_set_contains (const ScCellSet *self, ScCell cell)
{
  guint index = find_run (self, cell.x, cell.y);

  if (index == self->runs->len)
    return FALSE;

  const ScRun *run = &g_array_index (self->runs, ScRun, index);
  return run->y == cell.y && run->x <= cell.x;
}

guint64
sc_cell_set_get_size (const ScCellSet *self)
{
  return self->size;
}

ScRect
sc_cell_set_get_bounds (const ScCellSet *self)
{
  return self->bounds;
}

const ScRun *
sc_cell_set_get_runs (const ScCellSet *self, guint *n_runs)
{
  *n_runs = self->runs->len;
  return (const ScRun *) self->runs->data;
}

const ScRun *
sc_cell_set_get_rows (const ScCellSet *self, int y, int n_rows, guint *n_runs)
{
  guint first = find_run (self, G_MININT, y);

  *n_runs = find_run (self, G_MININT, y + MAX (n_rows, 0)) - first;
  return *n_runs > 0 ? &g_array_index (self->runs, ScRun, first) : NULL;
}

static void
add_open_edges (const ScCellSet *self, const ScGrid *grid, ScCell cell, GArray *edges)
{
  ScPoint corners[SC_GRID_MAX_CORNERS];
  guint n = sc_grid_get_cell_corners (grid, cell, corners);
  ScPoint center = sc_grid_get_cell_center (grid, cell);

  for (guint i = 0; i < n; i++)
    {
      ScPoint edge[2] = { corners[i], corners[(i + 1) % n] };
      /* The middle, mirrored in the edge's own middle, is that of the cell beyond it. */
      ScPoint beyond = { edge[0].x + edge[1].x - center.x, edge[0].y + edge[1].y - center.y };

      if (!sc_cell_set_contains (self, sc_grid_pick (grid, beyond)))
        g_array_append_vals (edges, edge, 2);
    }
}

/* Every neighbour of a cell lies in the 3x3 block round it, so a cell whose block is in the set
 * has no open edge. Leaving those out makes the cost follow the outline. */
static ScCellSet *
find_rim (const ScCellSet *self, ScRect area)
{
  g_autoptr (ScCellSet) visible = sc_cell_set_clip (self, area);
  g_autoptr (GArray) above = sc_runs_new ();
  g_autoptr (GArray) below = sc_runs_new ();
  GArray *inner = sc_runs_new ();

  for (guint i = 0; i < visible->runs->len; i++)
    {
      ScRun run = g_array_index (visible->runs, ScRun, i);

      g_array_set_size (above, 0);
      g_array_set_size (below, 0);
      add_cut_run (above, (ScRun){ run.x, run.y - 1, run.length }, self, TRUE);
      for (guint j = 0; j < above->len; j++)
        {
          ScRun part = g_array_index (above, ScRun, j);

          add_cut_run (below, (ScRun){ part.x, run.y + 1, part.length }, self, TRUE);
        }
      for (guint j = 0; j < below->len; j++)
        {
          ScRun part = g_array_index (below, ScRun, j);

          sc_runs_add (inner, part.x + 1, run.y, part.length - 2);
        }
    }

  g_autoptr (ScCellSet) interior = sc_cell_set_new_from_runs (inner);
  return sc_cell_set_combine (visible, SC_SET_SUBTRACT, interior);
}

GArray *
sc_cell_set_get_outline (const ScCellSet *self, const ScGrid *grid, ScRect area)
{
  g_autoptr (ScCellSet) rim = find_rim (self, area);
  GArray *edges = g_array_new (FALSE, FALSE, sizeof (ScPoint));

  for (guint i = 0; i < rim->runs->len; i++)
    {
      ScRun run = g_array_index (rim->runs, ScRun, i);

      for (int x = run.x; x < run.x + run.length; x++)
        add_open_edges (self, grid, (ScCell){ x, run.y }, edges);
    }
  return edges;
}
