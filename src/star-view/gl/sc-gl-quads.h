/* Collects quads for data/shaders/quad.vert, and draws them in one call. */

#pragma once

#include <epoxy/gl.h>
#include <glib.h>

typedef struct {
  float x, y;
  float u, v;
  float detail[4];
  guint8 paint[4];
} ScGlVertex;

typedef struct {
  GArray *vertices;
  GLuint vertex_array, vertex_buffer, index_buffer;
  guint n_indexed; /* how many quads the index buffer covers */
} ScGlQuads;

/* All of these need the same context to be current. */
void sc_gl_quads_init (ScGlQuads *self);
void sc_gl_quads_clear (ScGlQuads *self);

/* Adds four vertices in one colour for the caller to place, in the order of a Z. */
ScGlVertex *sc_gl_quads_add (ScGlQuads *self, guint32 colour, float alpha);

/* An upright rectangle, from (x0, y0) to (x1, y1) in both @area and @local. */
void sc_gl_quads_add_box (
  ScGlQuads *self, const float area[4], const float local[4], guint32 colour, float alpha);

/* Draws them with the current program, and forgets them. */
void sc_gl_quads_flush (ScGlQuads *self);
