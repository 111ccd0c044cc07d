/* A texture of the labels that were drawn lately, so that each is rasterized only once. */

#pragma once

#include "base/sc-rect.h"
#include "star-view/gl/sc-gl-quads.h"
#include "star/render/sc-star-frame.h"

typedef struct {
  GLuint texture;
  int size;
  int scale;
  GHashTable *slots; /* the serial of an ScStarText to its ScRect */
  ScRect shelf;      /* what is filled of the row being filled */
} ScGlAtlas;

void sc_gl_atlas_init (ScGlAtlas *self);
void sc_gl_atlas_clear (ScGlAtlas *self);

/* Draws an array of ScStarLabel with the current program. */
void sc_gl_atlas_draw (ScGlAtlas *self, ScGlQuads *quads, const GArray *labels, int scale);
