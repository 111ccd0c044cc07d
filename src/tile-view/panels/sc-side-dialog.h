#pragma once

#include "tile/edit/sc-tile-document.h"

#include <gtk/gtk.h>

/* Asks for the name, colour and cap of the side @name, or of a new side if that is NULL. */
void sc_side_dialog_present (GtkWidget *parent, ScTileDocument *document, const char *name);
