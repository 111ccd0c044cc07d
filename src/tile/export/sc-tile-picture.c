#include "tile/export/sc-tile-picture.h"

#include "tile/render/sc-cairo.h"
#include "tile/render/sc-grid-painter.h"
#include "tile/render/sc-painter.h"

/* A middle grey shows on dark space and on light ground alike. */
#define GRID_COLOR 0xa0808890u
#define GRID_WIDTH (1.0 / 80) /* of a cell */

typedef struct {
  ScTileMap *map;
  ScPictureOptions options;
  ScBox box;
  ScRect cells;
} Picture;

double
sc_grid_get_cell_size (const ScGrid *grid)
{
  return sc_grid_is_hex (grid) && grid->stagger_axis == SC_STAGGER_X
           ? MAX (grid->tile_height & ~1, 2)
         : sc_grid_is_staggered (grid) ? MAX (grid->tile_width & ~1, 2)
                                       : grid->tile_width;
}

ScArgb
sc_tile_map_get_ground_color (const ScTileMap *map)
{
  return map->info.background != 0 ? map->info.background | 0xff000000u : SC_ARGB_WHITE;
}

static void
draw_picture (cairo_t *cr, guint page, gpointer data)
{
  const Picture *self = data;
  const ScPictureOptions *options = &self->options;
  const ScGrid *grid = &self->map->info.grid;

  if (options->background != 0)
    {
      sc_cairo_set_argb (cr, options->background, 1);
      cairo_paint (cr);
    }
  cairo_scale (cr, options->scale, options->scale);
  cairo_translate (cr, -self->box.x, -self->box.y);
  sc_paint_map (
    cr, self->map,
    &(ScPaintOptions){ .show_objects = options->objects, .for_players = options->for_players });

  if (options->grid)
    {
      double scale = sc_cairo_get_scale (cr), width = sc_grid_get_cell_size (grid) * GRID_WIDTH;

      cairo_set_line_width (cr, sc_cairo_is_vector (cr) ? width
                                                        : fmax (round (width * scale), 1) / scale);
      sc_cairo_set_argb (cr, GRID_COLOR, 1);
      sc_paint_grid (cr, grid, self->cells);
    }
  if (options->numbers)
    sc_paint_cell_numbers (cr, grid, self->cells);
}

static void
free_picture (gpointer data)
{
  Picture *self = data;

  sc_tile_map_free (self->map);
  g_free (self);
}

/* A size that is whole but for rounding must not gain a pixel. */
static double
scale_length (double length, double scale)
{
  double scaled = length * scale;

  return fabs (scaled - round (scaled)) < 1e-6 ? round (scaled) : scaled;
}

ScDrawing *
sc_tile_picture_new_for_area (const ScTileMap *map,
                              const char *title,
                              ScBox box,
                              const ScPictureOptions *options)
{
  Picture picture = { sc_tile_map_copy (map), *options, box, sc_tile_map_get_cell_bounds (map) };
  ScDrawingFlags flags =
    SC_DRAWING_CONCURRENT | (options->background >> 24 == 0xff ? SC_DRAWING_OPAQUE : 0);

  return sc_drawing_new (scale_length (box.width, options->scale),
                         scale_length (box.height, options->scale), flags, title, draw_picture,
                         g_memdup2 (&picture, sizeof picture), free_picture);
}

ScDrawing *
sc_tile_picture_new (const ScTileMap *map, const char *title, const ScPictureOptions *options)
{
  return sc_tile_picture_new_for_area (map, title, sc_tile_map_get_pixel_bounds (map), options);
}

ScDrawing *
sc_tile_poster_new (const ScTileMap *map,
                    const char *title,
                    const ScPictureOptions *options,
                    ScPaper paper,
                    double cell_mm,
                    GError **error)
{
  ScPictureOptions unscaled = *options;
  ScPosterOptions poster = { paper, cell_mm / sc_grid_get_cell_size (&map->info.grid),
                             SC_POSTER_DEFAULT_OVERLAP_MM };

  unscaled.scale = 1;

  g_autoptr (ScDrawing) picture = sc_tile_picture_new (map, title, &unscaled);

  return sc_poster_new (picture, &poster, error);
}
