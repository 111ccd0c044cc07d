#include "star/report/sc-star-sheet.h"

#include "output/sc-output.h"
#include "star/render/sc-star-picture.h"
#include "star/report/sc-star-chart.h"

/* Points for each unit of a picture, which makes names about seven points high. */
#define PAPER_SCALE 0.68

ScDrawing *
sc_star_sheet_draw (const ScStarSheet *self, const ScStarContent *content, GError **error)
{
  double scale = self->on_paper ? PAPER_SCALE : 1;
  double width = self->width / scale, height = self->height / scale;
  g_autoptr (ScDrawing) drawing = NULL;

  if (!sc_output_check_size (self->width, self->height, error))
    return NULL;

  if (!self->flat)
    drawing = sc_star_picture_new (content, self->camera, self->title, width, height);
  else if (self->camera == NULL)
    drawing = sc_star_chart_new (content, NULL, self->title, width, height);
  else
    drawing = sc_star_chart_new (content, &(ScSphere){ self->camera->target, self->camera->radius },
                                 self->title, width, height);

  return self->on_paper ? sc_drawing_new_scaled (drawing, scale) : g_steal_pointer (&drawing);
}
