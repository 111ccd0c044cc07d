#include "tile-view/commands/sc-tile-commands.h"

#include "tile-view/commands/sc-tile-clip.h"
#include "tile-view/sc-tile-job.h"
#include "tile/edit/sc-object-edits.h"
#include "tile/edit/sc-selection-edits.h"

static gboolean
put_on_clipboard (ScTilePage *page)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (ScTileMap) clip = sc_tile_editor_copy (sc_tile_page_begin_command (page), &error);

  if (clip != NULL)
    gdk_clipboard_set (gtk_widget_get_clipboard (GTK_WIDGET (page)), SC_TYPE_TILE_CLIP, clip);
  sc_tile_page_show_error (page, error);
  return clip != NULL;
}

static void
cut (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  if (put_on_clipboard (data))
    sc_tile_job_run_command (data, sc_tile_editor_delete);
}

static void
copy (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  put_on_clipboard (data);
}

typedef gboolean (*PasteFunc) (ScToolbox *toolbox, const ScTileMap *clip, GError **error);

static void
finish_paste (ScTilePage *page, GObject *clipboard, GAsyncResult *result, PasteFunc func)
{
  g_autoptr (GError) error = NULL;
  const GValue *clip = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, &error);

  if (gtk_widget_get_root (GTK_WIDGET (page)) == NULL)
    return;

  if (clip != NULL)
    func (sc_tile_page_get_toolbox (page), g_value_get_boxed (clip), &error);
  sc_tile_page_show_error (page, error);
}

static void
on_read_for_pointer (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (ScTilePage) page = data;

  finish_paste (page, clipboard, result, sc_toolbox_paste);
}

static void
on_read_for_place (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (ScTilePage) page = data;

  finish_paste (page, clipboard, result, sc_toolbox_paste_in_place);
}

static void
paste (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  gboolean in_place = g_str_equal (g_action_get_name (G_ACTION (action)), "paste-in-place");

  gdk_clipboard_read_value_async (
    gtk_widget_get_clipboard (data), SC_TYPE_TILE_CLIP, G_PRIORITY_DEFAULT, NULL,
    in_place ? on_read_for_place : on_read_for_pointer, g_object_ref (data));
}

static void
delete_selection (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  sc_tile_job_run_command (data, sc_tile_editor_delete);
}

static void
duplicate (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  sc_tile_job_run_command (data, sc_tile_editor_duplicate_objects);
}

static void
raise_objects (GSimpleAction *action, GVariant *up, gpointer data)
{
  g_autoptr (GError) error = NULL;

  sc_tile_editor_raise_objects (sc_tile_page_begin_command (data), g_variant_get_boolean (up),
                                &error);
  sc_tile_page_show_error (data, error);
}

static void
select_all (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  sc_tile_editor_select_all (sc_tile_page_begin_command (data));
}

static void
select_none (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  sc_tile_editor_select_none (sc_tile_page_begin_command (data));
}

static gboolean
invert (ScTileEditor *editor, GError **error)
{
  sc_tile_editor_invert_selection (editor);
  return TRUE;
}

static void
invert_selection (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  sc_tile_job_run_command (data, invert);
}

static void
update_actions (ScTilePage *page)
{
  static const char *const need_selection[] = { "cut", "copy", "delete", "select-none" };
  ScTileEditor *editor = sc_tile_page_get_editor (page);
  guint n_objects;

  sc_tile_editor_get_selected_objects (editor, &n_objects);
  for (guint i = 0; i < G_N_ELEMENTS (need_selection); i++)
    sc_page_enable_action (SC_PAGE (page), need_selection[i],
                           sc_tile_editor_has_selection (editor));

  sc_page_enable_action (SC_PAGE (page), "duplicate", n_objects > 0);
  sc_page_enable_action (SC_PAGE (page), "raise-objects", n_objects > 0);
}

static void
update_paste (ScTilePage *page)
{
  GType type = SC_TYPE_TILE_CLIP;
  GdkContentFormats *formats =
    gdk_clipboard_get_formats (gtk_widget_get_clipboard (GTK_WIDGET (page)));
  gboolean has_clip = gdk_content_formats_contain_gtype (formats, type);

  sc_page_enable_action (SC_PAGE (page), "paste", has_clip);
  sc_page_enable_action (SC_PAGE (page), "paste-in-place", has_clip);
}

void
sc_edit_commands_attach (ScTilePage *page)
{
  static const GActionEntry entries[] = {
    { "cut", cut },
    { "copy", copy },
    { "paste", paste },
    { "paste-in-place", paste },
    { "delete", delete_selection },
    { "duplicate", duplicate },
    { "raise-objects", raise_objects, "b" },
    { "select-all", select_all },
    { "select-none", select_none },
    { "invert-selection", invert_selection },
  };

  g_action_map_add_action_entries (sc_page_get_actions (SC_PAGE (page)), entries,
                                   G_N_ELEMENTS (entries), page);
  g_signal_connect_object (sc_tile_page_get_editor (page), "changed", G_CALLBACK (update_actions),
                           page, G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_widget_get_clipboard (GTK_WIDGET (page)), "changed",
                           G_CALLBACK (update_paste), page, G_CONNECT_SWAPPED);
  update_actions (page);
  update_paste (page);
}
