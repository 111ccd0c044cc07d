#include "star-view/panels/sc-star-clipboard.h"

#include <glib/gi18n.h>

#include "star-view/panels/sc-star-panel.h"
#include "star/edit/sc-star-clip.h"
#include "star/edit/sc-star-edits.h"

GType sc_star_map_get_type (void);

G_DEFINE_BOXED_TYPE (ScStarMap, sc_star_map, sc_star_map_copy, sc_star_map_free)

void
sc_star_clipboard_copy (ScStarPage *page)
{
  guint n_ids;
  const ScSystemId *ids = sc_star_selection_get_ids (
    sc_star_document_get_selection (sc_star_page_get_document (page)), &n_ids);
  g_autoptr (ScStarMap) clip = sc_star_clip_new (sc_star_page_get_shown_map (page), ids, n_ids);
  g_autofree char *text = sc_star_clip_to_text (clip);
  GdkContentProvider *forms[] = {
    gdk_content_provider_new_typed (sc_star_map_get_type (), clip),
    gdk_content_provider_new_typed (G_TYPE_STRING, text),
  };
  g_autoptr (GdkContentProvider) content =
    gdk_content_provider_new_union (forms, G_N_ELEMENTS (forms));

  gdk_clipboard_set_content (gtk_widget_get_clipboard (GTK_WIDGET (page)), content);
}

static void
paste_clip (ScStarPage *page, const ScStarMap *clip)
{
  ScStarDocument *document = sc_star_page_get_document (page);
  g_autoptr (GError) error = NULL;

  if (!sc_star_edit_paste (document, clip, &error))
    {
      sc_star_page_report (page, error);
      return;
    }

  guint n_ids;
  const ScSystemId *ids =
    sc_star_selection_get_ids (sc_star_document_get_selection (document), &n_ids);
  g_autofree char *message =
    g_strdup_printf (ngettext ("%u system pasted at its own position",
                               "%u systems pasted at their own positions", n_ids),
                     n_ids);

  sc_star_page_reveal_systems (page, ids, n_ids);
  sc_page_show_message (SC_PAGE (page), message);
}

static void
on_text_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (ScStarPage) page = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  g_autoptr (GError) error = NULL;

  if (!gtk_widget_get_mapped (GTK_WIDGET (page)) || !sc_star_page_can_edit (page))
    return;

  g_autoptr (ScStarMap) clip = sc_star_clip_from_text (text != NULL ? text : "", &error);

  if (clip != NULL)
    paste_clip (page, clip);
  sc_star_page_report (page, error);
}

void
sc_star_clipboard_paste (ScStarPage *page)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (page));
  GdkContentProvider *own = gdk_clipboard_get_content (clipboard);
  g_auto (GValue) value = G_VALUE_INIT;

  g_value_init (&value, sc_star_map_get_type ());
  if (own != NULL && gdk_content_provider_get_value (own, &value, NULL))
    paste_clip (page, g_value_get_boxed (&value));
  else
    gdk_clipboard_read_text_async (clipboard, NULL, on_text_read, g_object_ref (page));
}
