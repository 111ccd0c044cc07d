/* Draws the frames of a scene with desktop GL 3.3 or GLES 3.0. */

#pragma once

#include "star/render/sc-star-scene.h"

typedef struct _ScGlRenderer ScGlRenderer;

/* All of these need the same context to be current. */
ScGlRenderer *sc_gl_renderer_new (GError **error);
void sc_gl_renderer_free (ScGlRenderer *self);

/* Fills the bound framebuffer, which has @scale device pixels to each pixel of the frame. */
void sc_gl_renderer_draw (ScGlRenderer *self, const ScStarScene *scene, int scale);
