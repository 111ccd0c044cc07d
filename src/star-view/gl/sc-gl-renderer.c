#include "star-view/gl/sc-gl-renderer.h"

#include "star-view/gl/sc-gl-atlas.h"
#include "star-view/gl/sc-gl-backdrop.h"
#include "star-view/gl/sc-gl-program.h"

#include <gtk/gtk.h>

typedef enum {
  PROGRAM_LINE,
  PROGRAM_MARKER,
  PROGRAM_LABEL,
  N_PROGRAMS,
} Program;

struct _ScGlRenderer {
  GLuint programs[N_PROGRAMS];
  ScGlQuads quads;
  ScGlAtlas atlas;
  ScGlBackdrop *backdrop;
};

static gboolean
load_programs (ScGlRenderer *self, GError **error)
{
  static const char *const names[N_PROGRAMS] = { "line.frag", "marker.frag", "label.frag" };

  for (Program i = 0; i < N_PROGRAMS; i++)
    {
      self->programs[i] = sc_gl_program_new ("quad.vert", names[i], error);
      if (self->programs[i] == 0)
        return FALSE;
    }

  self->backdrop = sc_gl_backdrop_new (error);
  return self->backdrop != NULL;
}

ScGlRenderer *
sc_gl_renderer_new (GError **error)
{
  if (epoxy_gl_version () < (epoxy_is_desktop_gl () ? 33 : 30))
    {
      g_set_error_literal (error, GDK_GL_ERROR, GDK_GL_ERROR_UNSUPPORTED_PROFILE, "GL is too old");
      return NULL;
    }

  ScGlRenderer *self = g_new0 (ScGlRenderer, 1);

  sc_gl_quads_init (&self->quads);
  sc_gl_atlas_init (&self->atlas);
  if (!load_programs (self, error))
    g_clear_pointer (&self, sc_gl_renderer_free);
  return self;
}

void
sc_gl_renderer_free (ScGlRenderer *self)
{
  for (Program i = 0; i < N_PROGRAMS; i++)
    glDeleteProgram (self->programs[i]);
  sc_gl_quads_clear (&self->quads);
  sc_gl_atlas_clear (&self->atlas);
  g_clear_pointer (&self->backdrop, sc_gl_backdrop_free);
  g_free (self);
}

static void
add_line (ScGlQuads *quads, const ScStarLine *line)
{
  ScGlVertex *corners = sc_gl_quads_add (quads, line->colour, line->alpha[0]);
  float dx = line->x[1] - line->x[0], dy = line->y[1] - line->y[0];
  float length = sqrtf (dx * dx + dy * dy);

  for (guint i = 0; i < 4; i++)
    {
      guint end = i / 2;
      float across = (i % 2 == 0 ? -1 : 1) * (line->width / 2 + 0.5f);

      corners[i].x = line->x[end] - dy / length * across;
      corners[i].y = line->y[end] + dx / length * across;
      corners[i].u = end * length;
      corners[i].v = across;
      corners[i].detail[0] = line->width / 2;
      corners[i].detail[1] = line->dashed ? 1 / SC_DASH_PERIOD : 0;
      corners[i].paint[3] = lrintf (line->alpha[end] * 255);
    }
}

static void
add_marker (ScGlQuads *quads, const ScStarMarker *marker)
{
  ScGlVertex *corners = sc_gl_quads_add (quads, marker->colour, marker->alpha);
  float glow_reach = marker->radius * SC_GLOW_REACH;
  float extent = marker->glow > 0 ? glow_reach * 0.8f : marker->radius * 1.3f + 1.3f;
  float cosine = marker->angle != 0 ? cosf (marker->angle) : 1,
        sine = marker->angle != 0 ? sinf (marker->angle) : 0;

  for (guint i = 0; i < 4; i++)
    {
      float u = i % 2 == 0 ? -extent : extent, v = i < 2 ? -extent : extent;

      corners[i].x = marker->x + u * cosine - v * sine;
      corners[i].y = marker->y + u * sine + v * cosine;
      corners[i].u = u;
      corners[i].v = v;
      corners[i].detail[0] = marker->radius;
      corners[i].detail[1] = marker->shape;
      corners[i].detail[2] = marker->glow;
      corners[i].detail[3] = 1 / glow_reach;
    }
}

void
sc_gl_renderer_draw (ScGlRenderer *self, const ScStarScene *scene, int scale)
{
  const ScStarFrame *frame = sc_star_scene_get_frame (scene);
  double width = frame->projection.width, height = frame->projection.height;

  sc_gl_backdrop_draw (self->backdrop, &self->quads, scene, scale);

  sc_gl_program_use (self->programs[PROGRAM_LINE], width, height, scale);
  for (guint i = 0; i < frame->lines->len; i++)
    add_line (&self->quads, &g_array_index (frame->lines, ScStarLine, i));
  sc_gl_quads_flush (&self->quads);

  sc_gl_program_use (self->programs[PROGRAM_MARKER], width, height, scale);
  for (guint i = 0; i < frame->markers->len; i++)
    add_marker (&self->quads, &g_array_index (frame->markers, ScStarMarker, i));
  sc_gl_quads_flush (&self->quads);

  sc_gl_program_use (self->programs[PROGRAM_LABEL], width, height, scale);
  sc_gl_atlas_draw (&self->atlas, &self->quads, frame->labels, scale);
}
