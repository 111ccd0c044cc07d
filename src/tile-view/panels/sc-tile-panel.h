/* A side panel that shows part of a tile map, and is told when to show it afresh. */

#pragma once

#include "tile/edit/sc-tile-editor.h"

#include <gtk/gtk.h>

#define SC_TYPE_TILE_PANEL (sc_tile_panel_get_type ())
G_DECLARE_DERIVABLE_TYPE (ScTilePanel, sc_tile_panel, SC, TILE_PANEL, GtkBox)

struct _ScTilePanelClass {
  GtkBoxClass parent_class;

  /* What the panel follows. */
  ScTileChangeKinds document_changes;
  ScEditorChanges editor_changes;

  /* Called before the next input is handled, once for any number of changes, but only a few times
   * a second during a drag and never while the panel is out of sight. */
  void (*refresh) (ScTilePanel *self);
};

ScTilePanel *sc_tile_panel_new (GType type, ScTileEditor *editor);

ScTileEditor *sc_tile_panel_get_editor (gpointer self);
ScTileDocument *sc_tile_panel_get_document (gpointer self);
const ScTileMap *sc_tile_panel_get_map (gpointer self);

void sc_tile_panel_queue_refresh (gpointer self);

/* Brings it to the front and gives it the keyboard. */
void sc_tile_panel_present (ScTilePanel *self);

/* Says why an edit was refused, and puts back what the panel showed. Does nothing for NULL. */
void sc_tile_panel_show_error (gpointer self, const GError *error);

/* Selects these objects, and scrolls the canvas to the last of them. */
void sc_tile_panel_select_objects (gpointer self, const GArray *ids);
