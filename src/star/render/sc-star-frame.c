#include "star/render/sc-star-frame.h"

void
sc_star_frame_add_line (ScStarFrame *self, ScVec3 from, ScVec3 to, ScStarLine style)
{
  ScScreenPoint ends[2];

  if (style.alpha[0] + style.alpha[1] < 0.01f ||
      !sc_star_projection_apply_line (&self->projection, from, to, ends))
    return;

  for (guint i = 0; i < 2; i++)
    {
      style.x[i] = ends[i].x;
      style.y[i] = ends[i].y;
    }

  if (hypotf (style.x[1] - style.x[0], style.y[1] - style.y[0]) > 0.2f)
    g_array_append_val (self->lines, style);
}

float
sc_star_frame_get_fog (const ScStarFrame *self, double depth)
{
  double least = self->look.high_contrast                ? 0.75
                 : self->look.style == SC_STAR_STYLE_INK ? 0.4
                                                         : 0.3;
  double behind = fmax (depth + 0.45, 0);

  return least + (1 - least) / (1 + 1.3 * behind * behind);
}

gboolean
sc_star_frame_contains (const ScStarFrame *self, double x, double y, double margin)
{
  return x >= -margin && x <= self->projection.width + margin && y >= -margin &&
         y <= self->projection.height + margin;
}
