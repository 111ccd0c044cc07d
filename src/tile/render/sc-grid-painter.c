#include "tile/render/sc-grid-painter.h"

#include "tile/render/sc-cairo.h"

/* In device pixels. */
#define MIN_CELL_SIZE 4
#define MIN_NUMBER_SIZE 5

/* Of a cell's size. */
#define NUMBER_SIZE 0.2
#define NUMBER_RISE 0.29

static void
trace_points (cairo_t *cr, const ScPoint *points, guint count)
{
  cairo_new_sub_path (cr);
  for (guint i = 0; i < count; i++)
    cairo_line_to (cr, points[i].x, points[i].y);
}

void
sc_grid_trace_cell (cairo_t *cr, const ScGrid *grid, ScCell cell)
{
  ScPoint corners[SC_GRID_MAX_CORNERS];

  trace_points (cr, corners, sc_grid_get_cell_corners (grid, cell, corners));
  cairo_close_path (cr);
}

static ScRect
get_visible_cells (cairo_t *cr, const ScGrid *grid, ScRect cells)
{
  return sc_rect_intersect (
    cells, sc_grid_get_cells_in_box (
             grid, sc_box_grow (sc_cairo_get_clip (cr), cairo_get_line_width (cr))));
}

static ScPoint
get_lattice_point (const ScGrid *grid, int x, int y)
{
  ScPoint corners[SC_GRID_MAX_CORNERS];

  sc_grid_get_cell_corners (grid, (ScCell){ x, y }, corners);
  return corners[0];
}

/* Moves a point so that upright lines through it cover whole device pixels. */
static ScPoint
snap (cairo_t *cr, ScPoint point)
{
  double half = cairo_get_line_width (cr) / 2, unused = 0;

  cairo_user_to_device_distance (cr, &half, &unused);
  cairo_user_to_device (cr, &point.x, &point.y);
  point = (ScPoint){ round (point.x - half + 0.01) + half, round (point.y - half + 0.01) + half };
  cairo_device_to_user (cr, &point.x, &point.y);
  return point;
}

static void
trace_line (cairo_t *cr, const ScGrid *grid, ScCell from, ScCell to)
{
  ScPoint ends[] = { get_lattice_point (grid, from.x, from.y),
                     get_lattice_point (grid, to.x, to.y) };

  for (int i = 0;
       i < 2 && grid->orientation == SC_ORIENTATION_ORTHOGONAL && !sc_cairo_is_vector (cr); i++)
    ends[i] = snap (cr, ends[i]);
  trace_points (cr, ends, 2);
}

static void
trace_lattice (cairo_t *cr, const ScGrid *grid, ScRect area)
{
  int right = area.x + area.width, bottom = area.y + area.height;

  for (int x = area.x; x <= right; x++)
    trace_line (cr, grid, (ScCell){ x, area.y }, (ScCell){ x, bottom });
  for (int y = area.y; y <= bottom; y++)
    trace_line (cr, grid, (ScCell){ area.x, y }, (ScCell){ right, y });
}

/* Each cell draws the first half of its edges, and of the others those that have no cell beyond. */
static void
trace_own_edges (cairo_t *cr, const ScGrid *grid, ScCell cell, ScRect cells)
{
  ScPoint corners[SC_GRID_MAX_CORNERS + 1];
  ScPoint center = sc_grid_get_cell_center (grid, cell);
  guint count = sc_grid_get_cell_corners (grid, cell, corners);
  gboolean is_inner = sc_rect_contains (
    (ScRect){ cells.x + 1, cells.y + 1, cells.width - 2, cells.height - 2 }, cell.x, cell.y);

  corners[count] = corners[0];
  trace_points (cr, corners, count / 2 + 1);
  for (guint i = count / 2; i < count && !is_inner; i++)
    {
      ScCell beyond = sc_grid_pick (grid, (ScPoint){ corners[i].x + corners[i + 1].x - center.x,
                                                     corners[i].y + corners[i + 1].y - center.y });

      if (!sc_rect_contains (cells, beyond.x, beyond.y))
        trace_points (cr, corners + i, 2);
    }
}

void
sc_paint_grid (cairo_t *cr, const ScGrid *grid, ScRect cells)
{
  ScRect area = get_visible_cells (cr, grid, cells);

  if (sc_rect_is_empty (area) ||
      MIN (grid->tile_width, grid->tile_height) * sc_cairo_get_scale (cr) < MIN_CELL_SIZE)
    return;

  cairo_new_path (cr);
  if (!sc_grid_is_staggered (grid))
    trace_lattice (cr, grid, area);
  for (int y = area.y; sc_grid_is_staggered (grid) && y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      trace_own_edges (cr, grid, (ScCell){ x, y }, cells);
  cairo_stroke (cr);
}

static void
draw_number (cairo_t *cr, const ScGrid *grid, ScCell cell, double size)
{
  static const ScPoint rim[] = { { -1, -1 }, { 1, -1 }, { 1, 1 }, { -1, 1 } };
  g_autofree char *number = sc_grid_format_cell_number (grid, cell);
  ScPoint center = sc_grid_get_cell_center (grid, cell);
  cairo_text_extents_t extents;

  cairo_text_extents (cr, number, &extents);

  ScPoint start = { center.x - extents.x_advance / 2,
                    center.y - grid->tile_height * NUMBER_RISE + size * 0.36 };

  /* Copies make the rim: they are cached glyphs on the screen, and stay text in a PDF. */
  cairo_set_source_rgba (cr, 0, 0, 0, 0.55);
  for (guint i = 0; i < G_N_ELEMENTS (rim); i++)
    {
      cairo_move_to (cr, start.x + rim[i].x * size / 16, start.y + rim[i].y * size / 16);
      cairo_show_text (cr, number);
    }
  cairo_set_source_rgba (cr, 1, 1, 1, 0.9);
  cairo_move_to (cr, start.x, start.y);
  cairo_show_text (cr, number);
}

void
sc_paint_cell_numbers (cairo_t *cr, const ScGrid *grid, ScRect cells)
{
  ScRect area = get_visible_cells (cr, grid, cells);
  g_autofree char *longest = sc_grid_format_cell_number (
    grid, (ScCell){ cells.x + cells.width - 1, cells.y + cells.height - 1 });
  double size =
    fmin (grid->tile_height, grid->tile_width * 4.0 / (double) strlen (longest)) * NUMBER_SIZE;

  if (size * sc_cairo_get_scale (cr) < (sc_cairo_is_vector (cr) ? 1 : MIN_NUMBER_SIZE))
    return;

  cairo_save (cr);
  cairo_select_font_face (cr, "sans-serif", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_NORMAL);
  cairo_set_font_size (cr, size);
  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      draw_number (cr, grid, (ScCell){ x, y }, size);
  cairo_new_path (cr);
  cairo_restore (cr);
}
