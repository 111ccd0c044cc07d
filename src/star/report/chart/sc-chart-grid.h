/* The square grid of a flat chart, with its coordinates along the edges. */

#pragma once

#include "star/report/chart/sc-chart-sheet.h"

G_BEGIN_DECLS

/* Returns the side of a square, in map units. */
double sc_chart_grid_draw (const ScChartSheet *sheet, const ScStarProjection *projection);

/* @height with its sign, to the precision that suits a grid of @step. */
char *sc_chart_format_height (double height, double step);

G_END_DECLS
