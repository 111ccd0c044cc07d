#include "app/sc-command-search.h"

#include "base/sc-text.h"
#include "widgets/sc-dialog.h"
#include "widgets/sc-menus.h"

typedef struct {
  char *label;
  char *words; /* the label and its menus, folded */
  char *action;
  GVariant *target;
} Command;

typedef struct {
  GtkApplicationWindow *window;
  ScDialog *dialog;
  GtkEditable *entry;
  GtkListBox *list;
  GArray *commands; /* in the order of the rows */
} Search;

static void
clear_command (gpointer data)
{
  Command *command = data;

  g_free (command->label);
  g_free (command->words);
  g_free (command->action);
  g_clear_pointer (&command->target, g_variant_unref);
}

static void
search_free (gpointer data)
{
  Search *search = data;

  g_array_unref (search->commands);
  g_free (search);
}

static gboolean
is_enabled (GtkApplicationWindow *window, const char *action)
{
  gpointer group =
    g_str_has_prefix (action, "app.") ? (gpointer) g_application_get_default () : (gpointer) window;

  return g_action_group_get_action_enabled (group, strchr (action, '.') + 1);
}

static void
add_command (const ScMenuCommand *item, gpointer data)
{
  Search *search = data;

  if (!is_enabled (search->window, item->action))
    return;

  g_autofree char *words = g_strjoin (" ", item->label, item->group, item->parent, NULL);
  Command command = { sc_text_fold (item->label), sc_text_fold (words), g_strdup (item->action),
                      item->target != NULL ? g_variant_ref (item->target) : NULL };
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *place =
    g_object_new (GTK_TYPE_LABEL, "label", item->parent, "hexpand", TRUE, "xalign", 0.0, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);

  gtk_widget_add_css_class (place, "dim-label");
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", item->label, "ellipsize",
                                               PANGO_ELLIPSIZE_END, NULL));
  gtk_box_append (GTK_BOX (box), place);
  if (item->accel != NULL)
    gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_SHORTCUT_LABEL, "accelerator",
                                                 item->accel, "valign", GTK_ALIGN_CENTER, NULL));
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, item->label,
                                  -1);
  gtk_list_box_append (search->list, row);
  g_array_append_val (search->commands, command);
}

static gboolean
has_all_words (const char *text, char **words)
{
  for (char **word = words; *word != NULL; word++)
    if (strstr (text, *word) == NULL)
      return FALSE;
  return TRUE;
}

/* The first command whose label starts with the query is chosen, else the first that matches. */
static void
filter_rows (Search *search)
{
  g_autofree char *query = sc_text_fold (gtk_editable_get_text (search->entry));
  g_auto (GStrv) words = g_strsplit (query, " ", -1);
  GtkListBoxRow *first = NULL;
  GtkListBoxRow *best = NULL;

  for (guint i = 0; i < search->commands->len; i++)
    {
      const Command *command = &g_array_index (search->commands, Command, i);
      GtkListBoxRow *row = gtk_list_box_get_row_at_index (search->list, (int) i);
      gboolean matches = has_all_words (command->words, words);

      gtk_widget_set_visible (GTK_WIDGET (row), matches);
      if (matches && first == NULL)
        first = row;
      if (best == NULL && g_str_has_prefix (command->label, query))
        best = row;
    }
  gtk_list_box_select_row (search->list, best != NULL ? best : first);
}

static void
run_selected (Search *search)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (search->list);

  if (row == NULL)
    return;

  /* The dialog goes first, since the command may open one of its own. */
  g_autoptr (ScDialog) dialog = g_object_ref (search->dialog);
  const Command *command =
    &g_array_index (search->commands, Command, gtk_list_box_row_get_index (row));

  gtk_window_destroy (GTK_WINDOW (dialog));
  gtk_widget_activate_action_variant (GTK_WIDGET (search->window), command->action,
                                      command->target);
}

void
sc_command_search_present (GtkApplicationWindow *window, GMenuModel *menus)
{
  Search *search = g_new0 (Search, 1);

  search->window = window;
  search->dialog =
    sc_dialog_load ("/org/starchart/Starchart/ui/app/command-search.ui", NULL, search, search_free);
  search->entry = sc_dialog_get_object (search->dialog, "entry");
  search->list = sc_dialog_get_object (search->dialog, "list");
  search->commands = g_array_new (FALSE, FALSE, sizeof (Command));
  g_array_set_clear_func (search->commands, clear_command);

  sc_menu_foreach (menus, add_command, search);
  filter_rows (search);

  gtk_search_entry_set_key_capture_widget (GTK_SEARCH_ENTRY (search->entry),
                                           GTK_WIDGET (search->list));
  g_signal_connect_swapped (search->entry, "changed", G_CALLBACK (filter_rows), search);
  g_signal_connect_swapped (search->entry, "activate", G_CALLBACK (run_selected), search);
  g_signal_connect_swapped (search->entry, "stop-search", G_CALLBACK (gtk_window_close),
                            search->dialog);
  g_signal_connect_swapped (search->list, "row-activated", G_CALLBACK (run_selected), search);
  sc_dialog_present (search->dialog, GTK_WIDGET (window));
}
