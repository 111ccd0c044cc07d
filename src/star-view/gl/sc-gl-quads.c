#include "star-view/gl/sc-gl-quads.h"

#include <math.h>

void
sc_gl_quads_init (ScGlQuads *self)
{
  *self = (ScGlQuads){ .vertices = g_array_new (FALSE, FALSE, sizeof (ScGlVertex)) };

  glGenVertexArrays (1, &self->vertex_array);
  glGenBuffers (1, &self->vertex_buffer);
  glGenBuffers (1, &self->index_buffer);
  glBindVertexArray (self->vertex_array);
  glBindBuffer (GL_ARRAY_BUFFER, self->vertex_buffer);
  glBindBuffer (GL_ELEMENT_ARRAY_BUFFER, self->index_buffer);

  glVertexAttribPointer (0, 4, GL_FLOAT, GL_FALSE, sizeof (ScGlVertex), NULL);
  glVertexAttribPointer (1, 4, GL_FLOAT, GL_FALSE, sizeof (ScGlVertex),
                         (void *) offsetof (ScGlVertex, detail));
  glVertexAttribPointer (2, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof (ScGlVertex),
                         (void *) offsetof (ScGlVertex, paint));
  for (GLuint i = 0; i < 3; i++)
    glEnableVertexAttribArray (i);
}

void
sc_gl_quads_clear (ScGlQuads *self)
{
  glDeleteVertexArrays (1, &self->vertex_array);
  glDeleteBuffers (1, &self->vertex_buffer);
  glDeleteBuffers (1, &self->index_buffer);
  g_array_unref (self->vertices);
}

ScGlVertex *
sc_gl_quads_add (ScGlQuads *self, guint32 colour, float alpha)
{
  const ScGlVertex vertex = { .paint = { colour >> 16, colour >> 8, colour,
                                         lrintf (alpha * 255) } };
  const ScGlVertex corners[4] = { vertex, vertex, vertex, vertex };

  g_array_append_vals (self->vertices, corners, 4);
  return &g_array_index (self->vertices, ScGlVertex, self->vertices->len - 4);
}

void
sc_gl_quads_add_box (
  ScGlQuads *self, const float area[4], const float local[4], guint32 colour, float alpha)
{
  ScGlVertex *corners = sc_gl_quads_add (self, colour, alpha);

  for (guint i = 0; i < 4; i++)
    {
      guint across = i % 2 * 2, down = 1 + i / 2 * 2;

      corners[i].x = area[across];
      corners[i].y = area[down];
      corners[i].u = local[across];
      corners[i].v = local[down];
    }
}

/* Plain triangles, because software GL starts its whole pipeline anew for each instance. */
static void
extend_indices (ScGlQuads *self, guint n_quads)
{
  static const guint32 pattern[6] = { 0, 1, 2, 2, 1, 3 };
  gsize n_indices = (gsize) n_quads * 6;
  g_autofree guint32 *indices = g_new (guint32, n_indices);

  for (gsize i = 0; i < n_indices; i++)
    indices[i] = i / 6 * 4 + pattern[i % 6];

  glBufferData (GL_ELEMENT_ARRAY_BUFFER, n_indices * sizeof *indices, indices, GL_STATIC_DRAW);
  self->n_indexed = n_quads;
}

void
sc_gl_quads_flush (ScGlQuads *self)
{
  guint n_quads = self->vertices->len / 4;

  if (n_quads == 0)
    return;

  glBindVertexArray (self->vertex_array);
  if (n_quads > self->n_indexed)
    extend_indices (self, 2 * n_quads);

  glBindBuffer (GL_ARRAY_BUFFER, self->vertex_buffer);
  glBufferData (GL_ARRAY_BUFFER, self->vertices->len * sizeof (ScGlVertex), self->vertices->data,
                GL_STREAM_DRAW);
  glDrawElements (GL_TRIANGLES, n_quads * 6, GL_UNSIGNED_INT, NULL);
  g_array_set_size (self->vertices, 0);
}
