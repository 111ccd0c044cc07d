#pragma once

#include <gio/gio.h>

/* Puts @file first in the list of recent files, which is the setting "recent-files". */
void sc_recent_add (GFile *file);

/* A menu of win.open-file items that follows the list. It lives as long as the process. */
GMenuModel *sc_recent_get_menu (void);
