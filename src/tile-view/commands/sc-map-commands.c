#include "tile-view/commands/sc-tile-commands.h"

#include "tile-view/dialogs/sc-map-dialogs.h"
#include "tile-view/sc-tile-text.h"
#include "tile/edit/sc-map-edits.h"
#include "tile/edit/sc-tileset-edits.h"

#include <glib/gi18n.h>

static void
map_properties (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  sc_tile_page_begin_command (data);
  sc_map_properties_dialog_present (data);
}

static void
resize_map (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  sc_tile_page_begin_command (data);
  sc_resize_dialog_present (data);
}

static void
crop (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_autoptr (GError) error = NULL;

  sc_tile_editor_crop (sc_tile_page_begin_command (data), &error);
  sc_tile_page_show_error (data, error);
}

static void
replace_tile (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  sc_tile_page_begin_command (data);
  sc_replace_dialog_present (data);
}

static void
add_tileset (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  sc_tile_page_begin_command (data);
  sc_add_tileset_dialog_present (data);
}

static void
remove_tileset (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const ScTileMap *map = sc_tile_editor_get_map (sc_tile_page_begin_command (data));
  guint index = g_variant_get_int32 (parameter);
  g_autoptr (GError) error = NULL;

  if (index >= map->tilesets->len)
    return;

  g_autofree char *name = sc_describe_tileset (sc_tile_map_get_tileset (map, index)->tileset);
  g_autofree char *text =
    g_strdup_printf (_ ("Removed “%s” and its tiles. Undo brings them back."), name);

  if (sc_tile_document_remove_tileset (sc_tile_page_get_document (data), index, &error))
    sc_page_show_message (data, text);
  sc_tile_page_show_error (data, error);
}

static void
update_actions (ScTilePage *page)
{
  ScTileEditor *editor = sc_tile_page_get_editor (page);
  const ScTileMap *map = sc_tile_editor_get_map (editor);

  sc_page_enable_action (SC_PAGE (page), "resize-map", !map->info.grid.infinite);
  sc_page_enable_action (SC_PAGE (page), "crop",
                         sc_tile_editor_get_selected_cells (editor) != NULL);
  sc_page_enable_action (SC_PAGE (page), "replace-tile", map->tilesets->len > 0);
}

void
sc_map_commands_attach (ScTilePage *page)
{
  static const GActionEntry entries[] = {
    { "map-properties", map_properties },
    { "resize-map", resize_map },
    { "crop", crop },
    { "replace-tile", replace_tile },
    { "add-tileset", add_tileset },
    { "remove-tileset", remove_tileset, "i" },
  };

  g_action_map_add_action_entries (sc_page_get_actions (SC_PAGE (page)), entries,
                                   G_N_ELEMENTS (entries), page);
  g_signal_connect_object (sc_tile_page_get_editor (page), "changed", G_CALLBACK (update_actions),
                           page, G_CONNECT_SWAPPED);
  g_signal_connect_object (sc_tile_page_get_document (page), "changed", G_CALLBACK (update_actions),
                           page, G_CONNECT_SWAPPED);
  update_actions (page);
}
