/* What the object tool places. */

#pragma once

#include "tile/tools/sc-toolbox.h"

#include <gtk/gtk.h>

#define SC_TYPE_OBJECT_PALETTE (sc_object_palette_get_type ())
G_DECLARE_FINAL_TYPE (ScObjectPalette, sc_object_palette, SC, OBJECT_PALETTE, GtkBox)

GtkWidget *sc_object_palette_new (ScToolbox *toolbox);
