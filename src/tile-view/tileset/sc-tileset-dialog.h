/* The tileset editor. Each change takes effect at once, as one step of the history that the tileset
 * belongs to. */

#pragma once

#include "tile/edit/sc-tile-editor.h"

#include <gtk/gtk.h>

/* It opens on the tiles of the editor's stamp. */
void sc_tileset_dialog_present (GtkWidget *parent, ScTileEditor *editor);
