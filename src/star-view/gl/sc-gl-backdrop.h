/* Draws the haze and the dust: on the GPU where there is one, and otherwise on the CPU, which does
 * it many times faster than software GL. STARCHART_DUST=gpu or cpu overrides that choice. */

#pragma once

#include "star-view/gl/sc-gl-quads.h"
#include "star/render/sc-star-scene.h"

typedef struct _ScGlBackdrop ScGlBackdrop;

ScGlBackdrop *sc_gl_backdrop_new (GError **error);
void sc_gl_backdrop_free (ScGlBackdrop *self);

/* Covers the whole framebuffer, and leaves blending on. */
void
sc_gl_backdrop_draw (ScGlBackdrop *self, ScGlQuads *quads, const ScStarScene *scene, int scale);
