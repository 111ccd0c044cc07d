#include "app/sc-shortcuts-dialog.h"

#include "widgets/sc-dialog.h"
#include "widgets/sc-menus.h"

typedef struct {
  AdwPreferencesPage *page;
  AdwPreferencesGroup *group;
} Listing;

static void
add_shortcut (const ScMenuCommand *command, gpointer data)
{
  Listing *listing = data;

  if (command->accel == NULL)
    return;

  g_autofree char *title = g_markup_escape_text (command->group, -1);
  if (listing->group == NULL ||
      !g_str_equal (adw_preferences_group_get_title (listing->group), title))
    {
      listing->group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);
      adw_preferences_page_add (listing->page, listing->group);
    }

  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);
  g_autofree char *label = g_str_equal (command->parent, command->group)
                             ? g_strdup (command->label)
                             : g_strdup_printf ("%s › %s", command->parent, command->label);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), label);
  adw_action_row_add_suffix (row, g_object_new (GTK_TYPE_SHORTCUT_LABEL, "accelerator",
                                                command->accel, "valign", GTK_ALIGN_CENTER, NULL));
  adw_preferences_group_add (listing->group, GTK_WIDGET (row));
}

void
sc_shortcuts_dialog_present (GtkWidget *parent, GMenuModel *menus)
{
  ScDialog *dialog =
    sc_dialog_load ("/org/starchart/Starchart/ui/app/shortcuts.ui", NULL, NULL, NULL);
  Listing listing = { sc_dialog_get_object (dialog, "page") };

  sc_menu_foreach (menus, add_shortcut, &listing);
  sc_menu_foreach (sc_dialog_get_object (dialog, "view_keys"), add_shortcut, &listing);
  sc_dialog_present (dialog, parent);
}
