/* Something that can be drawn with Cairo, page by page, wherever it is asked to go. */
#pragma once

#include <cairo.h>
#include <gio/gio.h>

G_BEGIN_DECLS

#define SC_POINTS_PER_MM (72.0 / 25.4)

typedef enum {
  SC_PAPER_A4,
  SC_PAPER_LETTER,
} ScPaper;

typedef enum {
  SC_DRAWING_NONE = 0,
  /* Every pixel is covered, so a PNG needs no alpha channel. */
  SC_DRAWING_OPAQUE = 1 << 0,
  /* The draw function may run on several threads at once. */
  SC_DRAWING_CONCURRENT = 1 << 1,
  /* Units are points on paper: Print keeps the size instead of fitting it to the sheet. */
  SC_DRAWING_TRUE_SCALE = 1 << 2,
} ScDrawingFlags;

/* Draws @page, counted from 0, between (0, 0) and the drawing's size. It is called from any thread,
 * and often with a small clip (a band of a PNG, a sheet of a poster), so a large drawing skips what
 * lies outside cairo_clip_extents(). The state of @cr is saved and restored around the call. */
typedef void (*ScDrawFunc) (cairo_t *cr, guint page, gpointer data);

/* Counted by reference, and not changed once shared. A unit is a pixel in PNG and SVG, and a point
 * in PDF. */
typedef struct {
  double width;
  double height;
  guint n_pages; /* 1 unless the maker sets more */
  ScDrawingFlags flags;
  char *title; /* owned; may be NULL; goes into a PDF's metadata and onto a poster's sheets */

  /*< private >*/
  ScDrawFunc draw;
  gpointer data;
  GDestroyNotify free_data;
} ScDrawing;

ScDrawing *sc_drawing_new (double width,
                           double height,
                           ScDrawingFlags flags,
                           const char *title,
                           ScDrawFunc draw,
                           gpointer data,
                           GDestroyNotify free_data);
ScDrawing *sc_drawing_ref (ScDrawing *self);
void sc_drawing_unref (ScDrawing *self);

/* Draws one page at the origin of @cr, clipped to the drawing's size. */
void sc_drawing_draw (const ScDrawing *self, cairo_t *cr, guint page);

/* Draws one page as large as fits in @width by @height, centred: for previews and printing. */
void sc_drawing_draw_fitted (
  const ScDrawing *self, cairo_t *cr, guint page, double width, double height);

/* @source magnified by @factor, or shrunk by one below 1. */
ScDrawing *sc_drawing_new_scaled (ScDrawing *source, double factor);

/* The upright size of @paper, in points. */
void sc_paper_get_size (ScPaper paper, double *width, double *height);

/* Accepts "a4" and "letter", in any case. */
gboolean sc_paper_from_name (const char *name, ScPaper *paper);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ScDrawing, sc_drawing_unref)

G_END_DECLS
