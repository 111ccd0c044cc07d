#include "tile-view/canvas/sc-cell-highlight.h"

#include "tile-view/canvas/sc-bitmap.h"
#include "tile/render/sc-grid-painter.h"

#include <math.h>

/* Cells of fewer device pixels than this have no shape worth tracing. */
#define MIN_TRACED_SIZE 6
/* So few cells are traced at any size, so that the rover is never lost. */
#define FEW_CELLS 400
#define LINE_WIDTH 1.5
#define LINE_REACH 3

static void
trace_run (cairo_t *cr, const ScGrid *grid, ScRect run)
{
  if (grid->orientation == SC_ORIENTATION_ORTHOGONAL)
    {
      ScBox box = sc_grid_get_area_box (grid, run);

      cairo_rectangle (cr, box.x, box.y, box.width, box.height);
      return;
    }

  for (int i = 0; i < run.width; i++)
    sc_grid_trace_cell (cr, grid, (ScCell){ run.x + i, run.y });
}

static ScRect
clip_run (ScRun run, ScRect area)
{
  return sc_rect_intersect ((ScRect){ run.x, run.y, run.length, 1 }, area);
}

static void
draw_wash (cairo_t *cr, const ScGrid *grid, const ScCellSet *cells, ScRect area, ScArgb color)
{
  guint n_runs;
  const ScRun *runs = sc_cell_set_get_rows (cells, area.y, area.height, &n_runs);

  for (guint i = 0; i < n_runs; i++)
    if (!sc_rect_is_empty (clip_run (runs[i], area)))
      trace_run (cr, grid, clip_run (runs[i], area));

  sc_cairo_set_argb (cr, color, 1);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_fill (cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_FAST);
}

static void
draw_outline (cairo_t *cr,
              const ScGrid *grid,
              const ScCellSet *cells,
              ScRect area,
              const ScHighlightStyle *style)
{
  g_autoptr (GArray) ends = sc_cell_set_get_outline (cells, grid, area);

  for (guint i = 0; i + 1 < ends->len; i += 2)
    {
      const ScPoint *edge = &g_array_index (ends, ScPoint, i);

      cairo_move_to (cr, edge[0].x, edge[0].y);
      cairo_line_to (cr, edge[1].x, edge[1].y);
    }

  cairo_identity_matrix (cr);
  cairo_scale (cr, style->scale_factor, style->scale_factor);
  cairo_set_line_cap (cr, grid->orientation == SC_ORIENTATION_ORTHOGONAL ? CAIRO_LINE_CAP_SQUARE
                                                                         : CAIRO_LINE_CAP_ROUND);
  sc_bitmap_stroke_rimmed (cr, style->line, LINE_WIDTH);
}

static void
mark_block (cairo_surface_t *mask, ScRect block)
{
  guchar *pixels = cairo_image_surface_get_data (mask);
  gsize stride = cairo_image_surface_get_stride (mask);

  block = sc_rect_intersect (block, (ScRect){ 0, 0, cairo_image_surface_get_width (mask),
                                              cairo_image_surface_get_height (mask) });
  for (int y = block.y; y < block.y + block.height; y++)
    memset (pixels + y * stride + block.x, 0xff, block.width);
}

/* Looks at one cell for about every two device pixels, and marks a block for each that is in. */
static void
draw_sampled (cairo_t *cr, const ScGrid *grid, const ScCellSet *cells, ScRect area, ScArgb color)
{
  cairo_surface_t *target = cairo_get_target (cr);
  cairo_surface_t *mask =
    cairo_image_surface_create (CAIRO_FORMAT_A8, cairo_image_surface_get_width (target),
                                cairo_image_surface_get_height (target));
  cairo_matrix_t matrix;

  cairo_get_matrix (cr, &matrix);

  int step = (int) fmax (1, 2 / (MAX (grid->tile_width, grid->tile_height) * matrix.xx));
  int width = (int) ceil ((double) step * grid->tile_width * matrix.xx);
  int height = (int) ceil ((double) step * grid->tile_height * matrix.xx);

  for (int y = sc_floor_div (area.y, step) * step; y < area.y + area.height; y += step)
    {
      guint n_runs;
      const ScRun *runs = sc_cell_set_get_rows (cells, y, 1, &n_runs);

      for (guint i = 0; i < n_runs; i++)
        {
          int end = MIN (runs[i].x + runs[i].length, area.x + area.width);
          int start = MAX (-sc_floor_div (-runs[i].x, step), sc_floor_div (area.x, step)) * step;

          for (int x = start; x < end; x += step)
            {
              ScBox box = sc_grid_get_cell_box (grid, (ScCell){ x, y });

              mark_block (mask,
                          (ScRect){ (int) floor (box.x * matrix.xx + matrix.x0),
                                    (int) floor (box.y * matrix.yy + matrix.y0), width, height });
            }
        }
    }

  cairo_surface_mark_dirty (mask);
  cairo_identity_matrix (cr);
  sc_cairo_set_argb (cr, color, 0.5);
  cairo_mask_surface (cr, mask, 0, 0);
  cairo_surface_destroy (mask);
}

void
sc_cell_highlight_draw (cairo_t *cr,
                        const ScGrid *grid,
                        const ScCellSet *cells,
                        const ScHighlightStyle *style)
{
  cairo_matrix_t matrix;

  cairo_get_matrix (cr, &matrix);

  ScBox clip = sc_box_grow (sc_cairo_get_clip (cr), LINE_REACH * style->scale_factor / matrix.xx);
  ScRect area =
    sc_rect_intersect (sc_grid_get_cells_in_box (grid, clip), sc_cell_set_get_bounds (cells));

  if (sc_rect_is_empty (area))
    return;

  cairo_save (cr);
  if (MIN (grid->tile_width, grid->tile_height) * matrix.xx >= MIN_TRACED_SIZE ||
      sc_cell_set_get_size (cells) <= FEW_CELLS)
    {
      draw_wash (cr, grid, cells, area, style->wash);
      draw_outline (cr, grid, cells, area, style);
    }
  else
    {
      draw_sampled (cr, grid, cells, area, style->line);
    }
  cairo_restore (cr);
}
