/* Shader programs that run on both desktop GL and GLES. */

#pragma once

#include <epoxy/gl.h>
#include <glib.h>

/* Links two shaders of data/shaders in the current context. Returns 0 on failure. */
GLuint sc_gl_program_new (const char *vertex_name, const char *fragment_name, GError **error);

/* Makes @program current, and sets its "view_size" and "scale" where it has them. */
void sc_gl_program_use (GLuint program, double width, double height, int scale);

/* A bound 2D texture that is clamped at its edges, without storage. */
GLuint sc_gl_texture_new (GLint filter);
