/* A button for every tool, and the options of the active one. */

#pragma once

#include "tile/tools/sc-toolbox.h"

#include <gtk/gtk.h>

#define SC_TYPE_TOOL_PALETTE (sc_tool_palette_get_type ())
G_DECLARE_FINAL_TYPE (ScToolPalette, sc_tool_palette, SC, TOOL_PALETTE, GtkBox)

GtkWidget *sc_tool_palette_new (ScToolbox *toolbox);

/* A toggle for "win.tool", with the tool's key in its tooltip. */
GtkWidget *sc_tool_button_new (const ScTool *tool);

/* After a stamp was chosen: takes up the brush, unless the active tool lays stamps too. */
void sc_take_up_stamp (ScToolbox *toolbox);
