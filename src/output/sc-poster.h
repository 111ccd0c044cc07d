/* A large drawing at true scale, spread over sheets of paper to cut and paste together. */
#pragma once

#include "output/sc-drawing.h"

G_BEGIN_DECLS

#define SC_POSTER_MAX_PAGES 1000

/* Every sheet keeps this blank margin, which holds its cut marks and label. */
#define SC_POSTER_MARGIN_MM 12.0
#define SC_POSTER_DEFAULT_OVERLAP_MM 10.0

typedef struct {
  ScPaper paper;
  double mm_per_unit; /* 25.4 / 32 makes a cell of 32 pixels one inch */
  double overlap_mm;  /* how much of the picture neighbouring sheets share, 0 to 50 */
} ScPosterOptions;

/* Sheets run along the top row first. They lie upright or sideways, whichever needs fewer. */
typedef struct {
  guint columns;
  guint rows;
  double page_width; /* points */
  double page_height;
  double step_x; /* from one sheet to the next, in points of the picture */
  double step_y;
} ScPosterLayout;

/* Lays out a drawing of @width by @height units. Fails when that needs too many sheets. */
gboolean sc_poster_plan (double width,
                         double height,
                         const ScPosterOptions *options,
                         ScPosterLayout *layout,
                         GError **error);

/* The first page of @source as a drawing with one page a sheet, to save as PDF or to print. */
ScDrawing *sc_poster_new (ScDrawing *source, const ScPosterOptions *options, GError **error);

G_END_DECLS
