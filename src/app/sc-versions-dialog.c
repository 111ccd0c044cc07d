#include "app/sc-versions-dialog.h"

#include <glib/gi18n.h>

#include "app/sc-window.h"
#include "document/sc-file.h"
#include "document/sc-versions.h"
#include "widgets/sc-dialog.h"

typedef struct {
  ScTab *tab;
  GArray *versions;
} Choice;

static void
choice_free (gpointer data)
{
  Choice *choice = data;

  g_array_unref (choice->versions);
  g_free (choice);
}

static gboolean
open_version (ScDialog *dialog, gpointer data, GError **error)
{
  const Choice *choice = data;
  GtkListBoxRow *row = gtk_list_box_get_selected_row (sc_dialog_get_object (dialog, "list"));
  const ScVersion *version =
    &g_array_index (choice->versions, ScVersion, gtk_list_box_row_get_index (row));
  g_autofree char *stem = sc_file_get_stem (sc_tab_get_file (choice->tab));
  g_autofree char *time = g_date_time_format (version->saved, "%F %H.%M");
  g_autofree char *title = g_strdup_printf ("%s (%s)", stem, time);

  sc_window_add_tab (SC_WINDOW (gtk_widget_get_root (GTK_WIDGET (choice->tab))),
                     sc_tab_new_for_copy (version->file, title));
  return TRUE;
}

void
sc_versions_dialog_present (ScTab *tab)
{
  Choice *choice = g_new0 (Choice, 1);
  ScDialog *dialog = sc_dialog_load ("/org/starchart/Starchart/ui/app/versions.ui", open_version,
                                     choice, choice_free);
  GtkListBox *list = sc_dialog_get_object (dialog, "list");

  *choice = (Choice){ tab, sc_versions_list (sc_tab_get_file (tab)) };
  for (guint i = 0; i < choice->versions->len; i++)
    {
      /* Translators: when an earlier version was saved, as a format of g_date_time_format(). */
      g_autofree char *time = g_date_time_format (
        g_array_index (choice->versions, ScVersion, i).saved, _ ("%A %-d %B %Y, %X"));

      gtk_list_box_append (list, g_object_new (GTK_TYPE_LABEL, "label", time, "xalign", 0.0, NULL));
    }

  gtk_list_box_select_row (list, gtk_list_box_get_row_at_index (list, 0));
  g_signal_connect_swapped (list, "row-activated", G_CALLBACK (sc_dialog_accept), dialog);
  sc_dialog_set_can_accept (dialog, choice->versions->len > 0);
  sc_dialog_present (dialog, GTK_WIDGET (tab));
}
