#pragma once

#include <gtk/gtk.h>

/* Lists the shortcuts of @menus, and the keys of the two views. */
void sc_shortcuts_dialog_present (GtkWidget *parent, GMenuModel *menus);
