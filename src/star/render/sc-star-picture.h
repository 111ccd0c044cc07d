/* A 3D view of a star map as a drawing, for exports, print and handouts. */

#pragma once

#include "output/sc-drawing.h"
#include "star/render/sc-star-camera.h"
#include "star/render/sc-star-content.h"

/* Draws @content with its title, legend and scale. The drawing keeps nothing of @content, and any
 * thread may make one. A NULL @camera frames the bulk of the map, and @title may be NULL. Text is
 * 12 units high, so about 1200 by 800 suits a sheet of paper once it is fitted to it. */
ScDrawing *sc_star_picture_new (const ScStarContent *content,
                                const ScStarCamera *camera,
                                const char *title,
                                double width,
                                double height);
