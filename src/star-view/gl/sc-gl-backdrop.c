#include "star-view/gl/sc-gl-backdrop.h"

#include "star-view/gl/sc-gl-program.h"
#include "star/render/sc-star-cairo.h"
#include "star/render/sc-star-dust.h"

#include <string.h>

struct _ScGlBackdrop {
  gboolean on_cpu;
  GLuint image_program;
  GLuint texture;
  cairo_surface_t *image;

  GLuint dust_program;
  GLuint dust_array, dust_buffer;
  guint dust_serial; /* of the cloud that the buffer holds */
};

static gboolean
prefers_cpu (void)
{
  const char *choice = g_getenv ("STARCHART_DUST");
  const char *renderer = (const char *) glGetString (GL_RENDERER);

  if (choice != NULL)
    return g_str_equal (choice, "cpu");

  return renderer == NULL || strstr (renderer, "llvmpipe") != NULL ||
         strstr (renderer, "softpipe") != NULL;
}

ScGlBackdrop *
sc_gl_backdrop_new (GError **error)
{
  ScGlBackdrop *self = g_new0 (ScGlBackdrop, 1);

  self->on_cpu = prefers_cpu ();
  self->texture = sc_gl_texture_new (GL_LINEAR);
  glGenVertexArrays (1, &self->dust_array);
  glGenBuffers (1, &self->dust_buffer);

  self->image_program = sc_gl_program_new ("quad.vert", "backdrop.frag", error);
  if (self->image_program != 0 && !self->on_cpu)
    self->dust_program = sc_gl_program_new ("dust.vert", "dust.frag", error);

  if ((self->on_cpu ? self->image_program : self->dust_program) == 0)
    g_clear_pointer (&self, sc_gl_backdrop_free);
  return self;
}

void
sc_gl_backdrop_free (ScGlBackdrop *self)
{
  glDeleteProgram (self->image_program);
  glDeleteProgram (self->dust_program);
  glDeleteTextures (1, &self->texture);
  glDeleteVertexArrays (1, &self->dust_array);
  glDeleteBuffers (1, &self->dust_buffer);
  g_clear_pointer (&self->image, cairo_surface_destroy);
  g_free (self);
}

static void
stretch_image (ScGlBackdrop *self, ScGlQuads *quads, cairo_surface_t *image)
{
  glBindTexture (GL_TEXTURE_2D, self->texture);
  glTexImage2D (GL_TEXTURE_2D, 0, GL_RGBA8, cairo_image_surface_get_width (image),
                cairo_image_surface_get_height (image), 0, GL_RGBA, GL_UNSIGNED_BYTE,
                cairo_image_surface_get_data (image));

  const float whole[] = { 0, 0, 1, 1 };

  sc_gl_program_use (self->image_program, 1, 1, 1);
  sc_gl_quads_add_box (quads, whole, whole, 0, 1);
  sc_gl_quads_flush (quads);
}

static void
draw_on_cpu (ScGlBackdrop *self, ScGlQuads *quads, const ScStarScene *scene)
{
  const ScStarProjection *projection = &sc_star_scene_get_frame (scene)->projection;
  int width = projection->width, height = projection->height;

  if (self->image == NULL || cairo_image_surface_get_width (self->image) != width ||
      cairo_image_surface_get_height (self->image) != height)
    {
      g_clear_pointer (&self->image, cairo_surface_destroy);
      self->image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
    }

  sc_star_cairo_draw_backdrop (scene, self->image);
  stretch_image (self, quads, self->image);
}

static void
upload_cloud (ScGlBackdrop *self, const ScStarCloud *cloud)
{
  const void *arrays[] = { cloud->x, cloud->y, cloud->z, cloud->colours };
  gsize size = cloud->n_points * sizeof (float);

  glBindBuffer (GL_ARRAY_BUFFER, self->dust_buffer);
  glBufferData (GL_ARRAY_BUFFER, size * G_N_ELEMENTS (arrays), NULL, GL_STATIC_DRAW);

  for (GLuint i = 0; i < G_N_ELEMENTS (arrays); i++)
    {
      gboolean is_colour = arrays[i] == cloud->colours;

      glBufferSubData (GL_ARRAY_BUFFER, i * size, size, arrays[i]);
      glVertexAttribPointer (i, is_colour ? 4 : 1, is_colour ? GL_UNSIGNED_BYTE : GL_FLOAT,
                             is_colour, 0, GSIZE_TO_POINTER (i * size));
      glEnableVertexAttribArray (i);
    }

  self->dust_serial = cloud->serial;
}

static void
draw_points (ScGlBackdrop *self, const ScStarCloud *cloud, const ScStarFrame *frame, int scale)
{
  ScCloudLens lens = sc_star_cloud_get_lens (cloud, &frame->projection);
  ScDustGain gain = sc_star_dust_get_gain (cloud, &frame->look);
  GLuint program = self->dust_program;

  glBindVertexArray (self->dust_array);
  if (self->dust_serial != cloud->serial)
    upload_cloud (self, cloud);
  if (epoxy_is_desktop_gl ())
    glEnable (GL_PROGRAM_POINT_SIZE);

  sc_gl_program_use (program, frame->projection.width, frame->projection.height, scale);
  glUniform4fv (glGetUniformLocation (program, "rows"), G_N_ELEMENTS (lens.rows), lens.rows[0]);
  glUniform2f (glGetUniformLocation (program, "lens"), lens.convergence, lens.near);
  glUniform2f (glGetUniformLocation (program, "gain"), gain.least, gain.extra);
  glDrawArrays (GL_POINTS, 0, cloud->n_points);
}

void
sc_gl_backdrop_draw (ScGlBackdrop *self, ScGlQuads *quads, const ScStarScene *scene, int scale)
{
  const ScStarFrame *frame = sc_star_scene_get_frame (scene);
  const ScStarCloud *cloud = sc_star_scene_get_cloud (scene);
  guint32 ground = sc_star_look_get_inks (&frame->look)->ground;

  glDisable (GL_BLEND);
  if (self->on_cpu)
    draw_on_cpu (self, quads, scene);
  else if (frame->haze != NULL)
    stretch_image (self, quads, frame->haze);
  else
    {
      glClearColor ((ground >> 16) / 255.0f, (ground >> 8 & 0xff) / 255.0f,
                    (ground & 0xff) / 255.0f, 1);
      glClear (GL_COLOR_BUFFER_BIT);
    }

  glEnable (GL_BLEND);
  glBlendFunc (GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  if (!self->on_cpu && cloud->has_dust)
    draw_points (self, cloud, frame, scale);
}
