#pragma once

#include "app/sc-tab.h"

/* A window of tabs. It is the ScHost of their pages. */
#define SC_TYPE_WINDOW (sc_window_get_type ())
G_DECLARE_FINAL_TYPE (ScWindow, sc_window, SC, WINDOW, AdwApplicationWindow)

ScWindow *sc_window_new (GtkApplication *application);

/* Adds @tab and brings it to the front. */
void sc_window_add_tab (ScWindow *self, ScTab *tab);

/* The visible tab, or NULL. */
ScTab *sc_window_get_tab (ScWindow *self);

/* Appends references to its tabs, in order. */
void sc_window_list_tabs (ScWindow *self, GPtrArray *tabs);

/* These act in whichever window holds @tab. Closing asks about unsaved work. */
void sc_window_present_tab (ScTab *tab);
void sc_window_close_tab (ScTab *tab);
void sc_window_move_tab_to_new_window (ScTab *tab);

/* Closes the window and its tabs, asking nothing. */
void sc_window_destroy (ScWindow *self);

GMenuModel *sc_window_get_menus (ScWindow *self);
