#include "tile/edit/sc-cell-shapes.h"

#include "tile/edit/sc-cell-transform.h"

#include <math.h>
#include <string.h>

#define MAX_REACH 8192

static ScCell
round_hex (double q, double r)
{
  double s = -q - r;
  double dq = fabs (round (q) - q), dr = fabs (round (r) - r), ds = fabs (round (s) - s);

  if (dq > dr && dq > ds)
    return (ScCell){ (int) (-round (r) - round (s)), (int) round (r) };
  if (dr > ds)
    return (ScCell){ (int) round (q), (int) (-round (q) - round (s)) };
  return (ScCell){ (int) round (q), (int) round (r) };
}

GArray *
sc_cell_line (const ScGrid *grid, ScCell from, ScCell to)
{
  ScCell a = sc_grid_to_axial (grid, from);
  ScCell b = sc_grid_to_axial (grid, to);
  int steps = sc_grid_get_distance (grid, from, to);
  GArray *line = g_array_sized_new (FALSE, FALSE, sizeof (ScCell), (guint) steps + 1);

  for (int i = 0; i <= steps; i++)
    {
      /* The nudge keeps a line that runs along an edge to one side of it. */
      double t = steps > 0 ? (double) i / steps : 0;
      double x = a.x + (b.x - a.x) * t + 1e-7;
      double y = a.y + (b.y - a.y) * t + 2e-7;
      ScCell axial =
        sc_grid_is_hex (grid) ? round_hex (x, y) : (ScCell){ (int) round (x), (int) round (y) };
      ScCell cell = sc_grid_from_axial (grid, axial);

      g_array_append_val (line, cell);
    }
  return line;
}

static void
add_footprint (GArray *runs, const ScGrid *grid, ScCell center, int size)
{
  gboolean hex = sc_grid_is_hex (grid);
  ScCell middle = sc_grid_to_axial (grid, center);
  int low = hex ? 1 - size : -((size - 1) / 2);
  int high = hex ? size - 1 : size / 2;

  for (int y = low; y <= high; y++)
    for (int x = low; x <= high; x++)
      if (!hex || ABS (x + y) < size)
        {
          ScCell cell = sc_grid_from_axial (grid, (ScCell){ middle.x + x, middle.y + y });

          sc_runs_add (runs, cell.x, cell.y, 1);
        }
}

ScCellSet *
sc_cell_set_new_stroke (const ScGrid *grid, ScCell from, ScCell to, int size)
{
  g_autoptr (GArray) line = sc_cell_line (grid, from, to);
  GArray *runs = sc_runs_new ();

  for (guint i = 0; i < line->len; i++)
    add_footprint (runs, grid, g_array_index (line, ScCell, i), size);
  return sc_cell_set_new_from_runs (runs);
}

ScCellSet *
sc_cell_set_new_ellipse (ScRect area)
{
  GArray *runs = sc_runs_new ();

  for (int row = 0; row < area.height && area.width > 0; row++)
    {
      double y = (2.0 * row + 1) / area.height - 1;
      double half = area.width / 2.0 * sqrt (1 - y * y);
      /* Rounding inwards by a little more than a half leaves the corners off a 3x3 circle. */
      int inset = MIN ((int) floor (area.width / 2.0 - half + 0.65), (area.width - 1) / 2);

      sc_runs_add (runs, area.x + inset, area.y + row, area.width - 2 * inset);
    }
  return sc_cell_set_new_from_runs (runs);
}

ScRect
sc_cells_get_reach (const ScCells *cells, const ScGrid *grid, ScCell cell)
{
  if (!grid->infinite)
    return sc_grid_get_extent (grid);

  ScRect area = sc_rect_union (sc_cells_get_bounds (cells), (ScRect){ cell.x, cell.y, 1, 1 });

  if ((gint64) area.width * area.height > (gint64) SC_TILE_MAX_LAYER_CELLS)
    area = sc_rect_intersect (
      area, (ScRect){ cell.x - MAX_REACH / 2, cell.y - MAX_REACH / 2, MAX_REACH, MAX_REACH });
  return sc_rect_intersect (area, sc_grid_get_extent (grid));
}

enum {
  BLOCKED,
  OPEN,
  FILLED
};

/* A fill by rows. A row is read when the fill first comes to it, so a small fill of a large map
 * costs little. */
typedef struct {
  const ScCells *cells;
  const ScGrid *grid;
  const ScCellSet *mask;
  ScRect area;
  ScGid gid;
  ScGid *buffer;
  guint8 **rows;
  ScRun *found; /* a stack of the runs that are filled but not yet spread from */
  gsize n_found, room;
  GByteArray *variants; /* or NULL if only @gid itself counts */
  ScGid first_variant;
} Flood;

static void
open_matching (const Flood *flood, guint8 *states, int x, int y, int length)
{
  const ScGid *gids = flood->buffer;
  ScGid gid = flood->gid;

  sc_cells_get_row (flood->cells, x, y, length, flood->buffer);
  states += x - flood->area.x;
  for (int i = 0; i < length; i++)
    states[i] = gids[i] == gid ? OPEN : BLOCKED;
  for (int i = 0; flood->variants != NULL && i < length; i++)
    {
      ScGid id = (gids[i] & SC_GID_NUMBER) - flood->first_variant;

      states[i] = flood->variants->data[MIN (id, flood->variants->len - 1)];
    }
}

/* Notes, for each id of the tileset and for one beyond them all, whether that tile is OPEN. */
static GByteArray *
find_variants (const ScTileMap *map, ScGid gid, ScGid *first_gid)
{
  ScTileRef ref;

  if (!sc_tile_map_resolve_gid (map, gid, &ref) ||
      !sc_properties_get_bool (ref.tileset->properties, SC_PROPERTY_FILL_BY_CLASS, FALSE))
    return NULL;

  const ScTile *sample = sc_tileset_find_tile (ref.tileset, ref.id);
  guint span = sc_tileset_get_id_span (ref.tileset);

  if (sample == NULL || *sample->class_name == '\0' || ref.id >= span)
    return NULL;

  guint8 *states = g_malloc0 ((gsize) span + 1);

  for (guint i = 0; i < ref.tileset->tiles->len; i++)
    {
      const ScTile *tile = ref.tileset->tiles->pdata[i];

      if (tile->id < span && g_str_equal (tile->class_name, sample->class_name))
        states[tile->id] = OPEN;
    }
  *first_gid = (gid & SC_GID_NUMBER) - ref.id;
  return g_byte_array_new_take (states, (gsize) span + 1);
}

static guint8 *
get_row (Flood *flood, int y)
{
  guint8 **row = &flood->rows[y - flood->area.y];
  ScRun whole = { flood->area.x, y, flood->area.width };
  guint n_runs = 1;

  if (*row != NULL)
    return *row;

  const ScRun *runs =
    flood->mask != NULL ? sc_cell_set_get_rows (flood->mask, y, 1, &n_runs) : &whole;

  /* One more than the row, so that scans stop at its end. */
  *row = g_malloc0 ((gsize) flood->area.width + 1);
  for (guint i = 0; i < n_runs; i++)
    {
      ScRect part = sc_rect_intersect ((ScRect){ runs[i].x, y, runs[i].length, 1 }, flood->area);

      if (!sc_rect_is_empty (part))
        open_matching (flood, *row, part.x, y, part.width);
    }
  return *row;
}

/* Fills every open run of row @y that has a cell from @left to @right. */
static void
fill_runs (Flood *flood, int left, int right, int y)
{
  ScRect span = sc_rect_intersect ((ScRect){ left, y, right - left + 1, 1 }, flood->area);
  /* Diamonds that stand side by side share only a corner. */
  gboolean joined = flood->grid->orientation != SC_ORIENTATION_STAGGERED ||
                    flood->grid->stagger_axis == SC_STAGGER_X;

  if (sc_rect_is_empty (span))
    return;

  guint8 *row = get_row (flood, y);
  guint8 *end = row + (span.x - flood->area.x) + span.width;
  guint8 *next = end - span.width;

  while (next < end && (next = memchr (next, OPEN, (gsize) (end - next))) != NULL)
    {
      guint8 *first = next++;

      while (joined && first > row && first[-1] == OPEN)
        first--;
      while (joined && *next == OPEN)
        next++;
      memset (first, FILLED, (gsize) (next - first));

      if (flood->n_found == flood->room)
        flood->found = g_renew (ScRun, flood->found, flood->room = 2 * flood->room + 64);
      flood->found[flood->n_found++] =
        (ScRun){ flood->area.x + (int) (first - row), y, (int) (next - first) };
    }
}

/* The cells that touch a run in another row lie between those that touch its ends. A diamond need
 * not touch both rows, so two cells are asked at each end. */
static void
spread (Flood *flood, ScRun run, int y)
{
  int left = G_MAXINT, right = G_MININT;

  if (!sc_grid_is_staggered (flood->grid))
    {
      fill_runs (flood, run.x, run.x + run.length - 1, y);
      return;
    }

  for (int i = 0; i < run.length; i = i == 1 ? MAX (run.length - 2, 2) : i + 1)
    {
      ScCell neighbours[SC_GRID_MAX_NEIGHBOURS];
      guint n = sc_grid_get_neighbours (flood->grid, (ScCell){ run.x + i, run.y }, neighbours);

      for (guint j = 0; j < n; j++)
        if (neighbours[j].y == y)
          {
            left = MIN (left, neighbours[j].x);
            right = MAX (right, neighbours[j].x);
          }
    }

  if (left > right)
    return;

  if (flood->grid->orientation != SC_ORIENTATION_STAGGERED ||
      flood->grid->stagger_axis == SC_STAGGER_Y)
    fill_runs (flood, left, right, y);
  else
    for (int x = left; x <= right; x += 2)
      fill_runs (flood, x, x, y);
}

/* Adds the runs of the cells whose state is @wanted. The row ends in a BLOCKED one. Their ends are
 * gathered without a branch, which ragged terrain would make the processor mispredict. */
static void
add_runs (GArray *runs, const guint8 *row, guint8 wanted, ScRect area, int *ends)
{
  gboolean was_inside = FALSE;
  guint n_ends = 0;
  guint first = runs->len;

  for (int x = 0; x <= area.width; x++)
    {
      gboolean inside = row[x] == wanted;

      ends[n_ends] = x;
      n_ends += inside != was_inside;
      was_inside = inside;
    }

  g_array_set_size (runs, first + n_ends / 2);
  for (guint i = 0; i < n_ends; i += 2)
    g_array_index (runs, ScRun, first + i / 2) =
      (ScRun){ area.x + ends[i], area.y, ends[i + 1] - ends[i] };
}

static ScCellSet *
collect_filled (Flood *flood)
{
  g_autofree int *ends = g_new (int, flood->area.width + 2);
  GArray *runs = sc_runs_new ();

  for (int y = 0; y < flood->area.height; y++)
    {
      g_autofree guint8 *row = flood->rows[y];

      if (row != NULL)
        add_runs (runs, row, FILLED,
                  (ScRect){ flood->area.x, flood->area.y + y, flood->area.width, 1 }, ends);
    }
  return sc_cell_set_new_from_runs (runs);
}

ScCellSet *
sc_cell_set_new_flood (const ScTileMap *map,
                       const ScCells *cells,
                       ScCell start,
                       const ScCellSet *mask)
{
  const ScGrid *grid = &map->info.grid;
  ScRect area = sc_cells_get_reach (cells, grid, start);

  if (mask != NULL && grid->infinite)
    area = sc_cell_set_get_bounds (mask);

  g_autofree ScGid *buffer = g_new (ScGid, area.width);
  g_autofree guint8 **rows = g_new0 (guint8 *, area.height);
  Flood flood = { cells, grid, mask, area, sc_cells_get (cells, start.x, start.y), buffer, rows };
  g_autoptr (GByteArray) variants = find_variants (map, flood.gid, &flood.first_variant);

  flood.variants = variants;
  fill_runs (&flood, start.x, start.x, start.y);
  while (flood.n_found > 0)
    {
      ScRun run = flood.found[--flood.n_found];

      spread (&flood, run, run.y - 1);
      spread (&flood, run, run.y + 1);
    }
  g_free (flood.found);
  return collect_filled (&flood);
}

ScCellSet *
sc_cell_set_new_same (const ScCells *cells, const ScGrid *grid, ScCell sample)
{
  ScRect area = sc_cells_get_reach (cells, grid, sample);
  g_autofree ScGid *buffer = g_new (ScGid, area.width);
  g_autofree guint8 *row = g_malloc0 ((gsize) area.width + 1);
  g_autofree int *ends = g_new (int, area.width + 2);
  Flood search = {
    .cells = cells, .area = area, .gid = sc_cells_get (cells, sample.x, sample.y), .buffer = buffer
  };
  GArray *runs = sc_runs_new ();

  for (int y = area.y; y < area.y + area.height; y++)
    {
      open_matching (&search, row, area.x, y, area.width);
      add_runs (runs, row, OPEN, (ScRect){ area.x, y, area.width, 1 }, ends);
    }
  return sc_cell_set_new_from_runs (runs);
}
