/* Short lists whose rows are reused, so that an update does not take the keyboard from one. */

#pragma once

#include <gtk/gtk.h>

/* Adds copies of the object "row" of a GtkBuilder resource, or removes rows, until @list has
 * @n_rows. A list of none is hidden. */
void sc_list_rows_set_count (GtkListBox *list, guint n_rows, const char *resource_path);

/* The child of row @index that has the builder id @id. */
gpointer sc_list_rows_get_part (GtkListBox *list, guint index, const char *id);

/* Gives the button @id of row @index its @action and @target, and its accessible @name. */
void sc_list_rows_set_button (GtkListBox *list,
                              guint index,
                              const char *id,
                              const char *action,
                              guint target,
                              const char *name);
