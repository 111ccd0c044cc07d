#include "tile/edit/sc-cell-shapes.h"

#include "tile/edit/sc-cell-transform.h"

#include <math.h>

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
