#include "star-view/gl/sc-gl-program.h"

#include <gtk/gtk.h>

#define LOG_SIZE 1024

static gboolean
attach_shader (GLuint program, GLenum kind, const char *name, GError **error)
{
  g_autofree char *path = g_strconcat ("/org/starchart/Starchart/shaders/", name, NULL);
  g_autoptr (GBytes) body = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, error);

  if (body == NULL)
    return FALSE;

  const char *sources[] = {
    epoxy_is_desktop_gl () ? "#version 330 core\n" : "#version 300 es\nprecision highp float;\n",
    g_bytes_get_data (body, NULL),
  };
  GLuint shader = glCreateShader (kind);
  GLint compiled;
  char log[LOG_SIZE];

  glShaderSource (shader, G_N_ELEMENTS (sources), sources, NULL);
  glCompileShader (shader);
  glGetShaderiv (shader, GL_COMPILE_STATUS, &compiled);
  glGetShaderInfoLog (shader, sizeof log, NULL, log);
  glAttachShader (program, shader);
  glDeleteShader (shader);

  if (!compiled)
    g_set_error (error, GDK_GL_ERROR, GDK_GL_ERROR_COMPILATION_FAILED, "%s: %s", name, log);
  return compiled;
}

static gboolean
link_program (GLuint program, GError **error)
{
  GLint linked;
  char log[LOG_SIZE];

  glLinkProgram (program);
  glGetProgramiv (program, GL_LINK_STATUS, &linked);
  glGetProgramInfoLog (program, sizeof log, NULL, log);

  if (!linked)
    g_set_error_literal (error, GDK_GL_ERROR, GDK_GL_ERROR_LINK_FAILED, log);
  return linked;
}

GLuint
sc_gl_program_new (const char *vertex_name, const char *fragment_name, GError **error)
{
  GLuint program = glCreateProgram ();

  if (attach_shader (program, GL_VERTEX_SHADER, vertex_name, error) &&
      attach_shader (program, GL_FRAGMENT_SHADER, fragment_name, error) &&
      link_program (program, error))
    return program;

  glDeleteProgram (program);
  return 0;
}

void
sc_gl_program_use (GLuint program, double width, double height, int scale)
{
  glUseProgram (program);
  glUniform2f (glGetUniformLocation (program, "view_size"), width, height);
  glUniform1f (glGetUniformLocation (program, "scale"), scale);
}

GLuint
sc_gl_texture_new (GLint filter)
{
  GLuint texture;

  glGenTextures (1, &texture);
  glBindTexture (GL_TEXTURE_2D, texture);
  glTexParameteri (GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
  glTexParameteri (GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
  glTexParameteri (GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri (GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  return texture;
}
