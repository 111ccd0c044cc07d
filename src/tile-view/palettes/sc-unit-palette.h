/* What the unit tool places: the kind, the side and the facing. */

#pragma once

#include "tile/tools/sc-toolbox.h"

#include <gtk/gtk.h>

#define SC_TYPE_UNIT_PALETTE (sc_unit_palette_get_type ())
G_DECLARE_FINAL_TYPE (ScUnitPalette, sc_unit_palette, SC, UNIT_PALETTE, GtkBox)

GtkWidget *sc_unit_palette_new (ScToolbox *toolbox);
