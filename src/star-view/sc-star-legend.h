/* Says what the colours and symbols of a stage mean. It hides itself when it has nothing to say. */

#pragma once

#include "star/render/sc-star-stage.h"

#include <gtk/gtk.h>

#define SC_TYPE_STAR_LEGEND (sc_star_legend_get_type ())
G_DECLARE_FINAL_TYPE (ScStarLegend, sc_star_legend, SC, STAR_LEGEND, GtkBox)

GtkWidget *sc_star_legend_new (ScStarStage *stage);
