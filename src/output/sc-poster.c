#include "output/sc-poster.h"

#include <glib/gi18n.h>
#include <math.h>
#include <pango/pangocairo.h>

#include "base/sc-error.h"

#define MARGIN (SC_POSTER_MARGIN_MM * SC_POINTS_PER_MM)
#define MARK_GAP (1 * SC_POINTS_PER_MM)
#define MARK_LENGTH (5 * SC_POINTS_PER_MM)
#define MAX_OVERLAP_MM 50

typedef struct {
  ScDrawing *source;
  ScPosterLayout layout;
  double scale; /* points for each unit of the source */
} Poster;

static double
count_sheets (double length, double page, double overlap)
{
  double step = page - 2 * MARGIN - overlap;

  /* Rounding must not add a sheet for a sliver that nobody could see. */
  return MAX (1, ceil ((length - overlap) / step - 1e-9));
}

gboolean
sc_poster_plan (double width,
                double height,
                const ScPosterOptions *options,
                ScPosterLayout *layout,
                GError **error)
{
  double scale = options->mm_per_unit * SC_POINTS_PER_MM;
  double overlap = CLAMP (options->overlap_mm, 0, MAX_OVERLAP_MM) * SC_POINTS_PER_MM;
  double side[2], columns[2], rows[2];

  if (!(scale > 0 && width > 0 && height > 0))
    return sc_fail (error, SC_ERROR_INVALID, _ ("A poster needs a picture and a scale above zero"));

  sc_paper_get_size (options->paper, &side[0], &side[1]);
  for (guint turned = 0; turned < 2; turned++)
    {
      columns[turned] = count_sheets (width * scale, side[turned], overlap);
      rows[turned] = count_sheets (height * scale, side[1 - turned], overlap);
    }

  guint turned = columns[1] * rows[1] < columns[0] * rows[0] ? 1 : 0;
  if (!(columns[turned] * rows[turned] <= SC_POSTER_MAX_PAGES))
    return sc_fail (error, SC_ERROR_LIMIT,
                    _ ("The poster would take %.0f by %.0f sheets, and the limit is %d in all. "
                       "Choose a smaller scale."),
                    columns[turned], rows[turned], SC_POSTER_MAX_PAGES);

  *layout = (ScPosterLayout){
    .columns = (guint) columns[turned],
    .rows = (guint) rows[turned],
    .page_width = side[turned],
    .page_height = side[1 - turned],
    .step_x = side[turned] - 2 * MARGIN - overlap,
    .step_y = side[1 - turned] - 2 * MARGIN - overlap,
  };
  return TRUE;
}

/* Two short lines in the margins, in line with @x, of a picture that is @height tall. */
static void
add_vertical_marks (cairo_t *cr, double x, double height)
{
  cairo_move_to (cr, x, -MARK_GAP);
  cairo_rel_line_to (cr, 0, -MARK_LENGTH);
  cairo_move_to (cr, x, height + MARK_GAP);
  cairo_rel_line_to (cr, 0, MARK_LENGTH);
}

static void
add_horizontal_marks (cairo_t *cr, double y, double width)
{
  cairo_move_to (cr, -MARK_GAP, y);
  cairo_rel_line_to (cr, -MARK_LENGTH, 0);
  cairo_move_to (cr, width + MARK_GAP, y);
  cairo_rel_line_to (cr, MARK_LENGTH, 0);
}

/* Solid marks show where to cut; dashed ones, where the cut edge of the next sheet lies. */
static void
draw_marks (cairo_t *cr, const ScPosterLayout *layout, guint page, double width, double height)
{
  static const double dashes[] = { 2, 2 };

  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_set_line_width (cr, 0.4);
  add_vertical_marks (cr, 0, height);
  add_vertical_marks (cr, width, height);
  add_horizontal_marks (cr, 0, width);
  add_horizontal_marks (cr, height, width);
  cairo_stroke (cr);

  cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  if (page % layout->columns + 1 < layout->columns)
    add_vertical_marks (cr, layout->step_x, height);
  if (page / layout->columns + 1 < layout->rows)
    add_horizontal_marks (cr, layout->step_y, width);
  cairo_stroke (cr);
}

static void
draw_label (cairo_t *cr, const Poster *self, guint page)
{
  const ScPosterLayout *layout = &self->layout;
  g_autoptr (PangoLayout) text = pango_cairo_create_layout (cr);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Sans 7px");
  g_autofree char *place = g_strdup_printf (_ ("Row %u of %u, column %u of %u · Print at 100%%"),
                                            page / layout->columns + 1, layout->rows,
                                            page % layout->columns + 1, layout->columns);
  g_autofree char *label = g_strjoin (" · ", place, self->source->title, NULL);

  pango_layout_set_font_description (text, font);
  pango_layout_set_width (text, pango_units_from_double (layout->step_x - 2 * MARK_LENGTH));
  pango_layout_set_ellipsize (text, PANGO_ELLIPSIZE_END);
  pango_layout_set_single_paragraph_mode (text, TRUE);
  pango_layout_set_text (text, label, -1);
  cairo_move_to (cr, MARK_LENGTH, -MARK_LENGTH);
  pango_cairo_show_layout (cr, text);
}

static void
draw_sheet (cairo_t *cr, guint page, gpointer data)
{
  const Poster *self = data;
  const ScPosterLayout *layout = &self->layout;
  guint row = page / layout->columns;
  double left = (page % layout->columns) * layout->step_x;
  double top = row * layout->step_y;
  double width = MIN (layout->page_width - 2 * MARGIN, self->source->width * self->scale - left);
  double height = MIN (layout->page_height - 2 * MARGIN, self->source->height * self->scale - top);

  cairo_translate (cr, MARGIN, MARGIN);

  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, width, height);
  cairo_clip (cr);
  cairo_translate (cr, -left, -top);
  cairo_scale (cr, self->scale, self->scale);
  sc_drawing_draw (self->source, cr, 0);
  cairo_restore (cr);

  draw_marks (cr, layout, page, width, height);
  draw_label (cr, self, page);
}

static void
poster_free (gpointer data)
{
  Poster *self = data;

  sc_drawing_unref (self->source);
  g_free (self);
}

ScDrawing *
sc_poster_new (ScDrawing *source, const ScPosterOptions *options, GError **error)
{
  ScPosterLayout layout;

  if (!sc_poster_plan (source->width, source->height, options, &layout, error))
    return NULL;

  Poster *self = g_new (Poster, 1);
  *self = (Poster){ sc_drawing_ref (source), layout, options->mm_per_unit * SC_POINTS_PER_MM };

  ScDrawing *drawing = sc_drawing_new (layout.page_width, layout.page_height, SC_DRAWING_TRUE_SCALE,
                                       source->title, draw_sheet, self, poster_free);
  drawing->n_pages = layout.columns * layout.rows;
  return drawing;
}
