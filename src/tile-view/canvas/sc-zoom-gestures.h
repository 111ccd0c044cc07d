/* Ctrl+wheel and pinch, which zoom a canvas about the pointer or the fingers. */

#pragma once

#include "tile-view/canvas/sc-tile-canvas.h"

void sc_zoom_gestures_attach (ScTileCanvas *canvas);
