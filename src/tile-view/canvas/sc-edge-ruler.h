/* The numbers of the columns or rows, along one edge of a canvas. */

#pragma once

#include "tile-view/canvas/sc-canvas-input.h"

#define SC_TYPE_EDGE_RULER (sc_edge_ruler_get_type ())
G_DECLARE_FINAL_TYPE (ScEdgeRuler, sc_edge_ruler, SC, EDGE_RULER, GtkWidget)

/* A horizontal one goes above @canvas, and a vertical one to its left. */
GtkWidget *
sc_edge_ruler_new (ScTileCanvas *canvas, ScCanvasInput *input, GtkOrientation orientation);
