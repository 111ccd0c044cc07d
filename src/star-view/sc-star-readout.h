/* Tells of the selected system, and of the destination and its distance, in real labels. */

#pragma once

#include "star/render/sc-star-stage.h"

#include <gtk/gtk.h>

#define SC_TYPE_STAR_READOUT (sc_star_readout_get_type ())
G_DECLARE_FINAL_TYPE (ScStarReadout, sc_star_readout, SC, STAR_READOUT, GtkBox)

ScStarReadout *sc_star_readout_new (ScStarStage *stage);

/* Replaces the line called @name at the end. NULL removes it. */
void sc_star_readout_set_line (ScStarReadout *self, const char *name, const char *text);
