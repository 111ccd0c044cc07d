#include "output/sc-drawing.h"

ScDrawing *
sc_drawing_new (double width,
                double height,
                ScDrawingFlags flags,
                const char *title,
                ScDrawFunc draw,
                gpointer data,
                GDestroyNotify free_data)
{
  ScDrawing *self = g_atomic_rc_box_new0 (ScDrawing);

  self->width = width;
  self->height = height;
  self->n_pages = 1;
  self->flags = flags;
  self->title = g_strdup (title);
  self->draw = draw;
  self->data = data;
  self->free_data = free_data;
  return self;
}

ScDrawing *
sc_drawing_ref (ScDrawing *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_drawing (gpointer data)
{
  ScDrawing *self = data;

  if (self->free_data != NULL)
    self->free_data (self->data);
  g_free (self->title);
}

void
sc_drawing_unref (ScDrawing *self)
{
  g_atomic_rc_box_release_full (self, clear_drawing);
}

void
sc_drawing_draw (const ScDrawing *self, cairo_t *cr, guint page)
{
  g_return_if_fail (page < self->n_pages);

  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, self->width, self->height);
  cairo_clip (cr);
  self->draw (cr, page, self->data);
  cairo_restore (cr);
}

void
sc_drawing_draw_fitted (const ScDrawing *self, cairo_t *cr, guint page, double width, double height)
{
  double scale = MIN (width / self->width, height / self->height);

  if (!(scale > 0))
    return;

  cairo_save (cr);
  cairo_translate (cr, (width - self->width * scale) / 2, (height - self->height * scale) / 2);
  cairo_scale (cr, scale, scale);
  sc_drawing_draw (self, cr, page);
  cairo_restore (cr);
}

typedef struct {
  ScDrawing *source;
  double factor;
} Scaled;

static void
draw_scaled (cairo_t *cr, guint page, gpointer data)
{
  const Scaled *scaled = data;

  cairo_scale (cr, scaled->factor, scaled->factor);
  scaled->source->draw (cr, page, scaled->source->data);
}

static void
scaled_free (gpointer data)
{
  sc_drawing_unref (((Scaled *) data)->source);
  g_free (data);
}

ScDrawing *
sc_drawing_new_scaled (ScDrawing *source, double factor)
{
  Scaled scaled = { sc_drawing_ref (source), factor };
  ScDrawing *self =
    sc_drawing_new (source->width * factor, source->height * factor, source->flags, source->title,
                    draw_scaled, g_memdup2 (&scaled, sizeof scaled), scaled_free);

  self->n_pages = source->n_pages;
  return self;
}

void
sc_paper_get_size (ScPaper paper, double *width, double *height)
{
  *width = paper == SC_PAPER_A4 ? 210 * SC_POINTS_PER_MM : 8.5 * 72;
  *height = paper == SC_PAPER_A4 ? 297 * SC_POINTS_PER_MM : 11 * 72;
}

gboolean
sc_paper_from_name (const char *name, ScPaper *paper)
{
  if (g_ascii_strcasecmp (name, "a4") == 0)
    *paper = SC_PAPER_A4;
  else if (g_ascii_strcasecmp (name, "letter") == 0)
    *paper = SC_PAPER_LETTER;
  else
    return FALSE;
  return TRUE;
}
