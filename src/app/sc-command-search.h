#pragma once

#include <gtk/gtk.h>

/* Lets the user find a command of @menus by typing, and runs it in @window. */
void sc_command_search_present (GtkApplicationWindow *window, GMenuModel *menus);
