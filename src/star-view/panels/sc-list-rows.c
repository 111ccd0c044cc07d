#include "star-view/panels/sc-list-rows.h"

#include "widgets/sc-desktop.h"

void
sc_list_rows_set_count (GtkListBox *list, guint n_rows, const char *resource_path)
{
  GtkListBoxRow *extra;

  while ((extra = gtk_list_box_get_row_at_index (list, (int) n_rows)) != NULL)
    gtk_list_box_remove (list, GTK_WIDGET (extra));

  while (n_rows > 0 && gtk_list_box_get_row_at_index (list, (int) n_rows - 1) == NULL)
    {
      g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (resource_path);

      gtk_list_box_append (list, GTK_WIDGET (gtk_builder_get_object (builder, "row")));
    }

  gtk_widget_set_visible (GTK_WIDGET (list), n_rows > 0);
}

static GtkWidget *
find_part (GtkWidget *widget, const char *id)
{
  GtkWidget *part = NULL;

  if (g_strcmp0 (gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget)), id) == 0)
    return widget;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && part == NULL;
       child = gtk_widget_get_next_sibling (child))
    part = find_part (child, id);
  return part;
}

gpointer
sc_list_rows_get_part (GtkListBox *list, guint index, const char *id)
{
  return find_part (GTK_WIDGET (gtk_list_box_get_row_at_index (list, (int) index)), id);
}

void
sc_list_rows_set_button (
  GtkListBox *list, guint index, const char *id, const char *action, guint target, const char *name)
{
  GtkActionable *button = sc_list_rows_get_part (list, index, id);

  gtk_actionable_set_action_target (button, "u", target);
  gtk_actionable_set_action_name (button, action);
  sc_name_widget (GTK_WIDGET (button), name);
}
