#pragma once

#include "app/sc-tab.h"

#define SC_TYPE_APPLICATION (sc_application_get_type ())
G_DECLARE_FINAL_TYPE (ScApplication, sc_application, SC, APPLICATION, AdwApplication)

#define SC_APPLICATION_DEFAULT (SC_APPLICATION (g_application_get_default ()))

ScApplication *sc_application_new (void);

/* References to the tabs of all windows. */
GPtrArray *sc_application_list_tabs (ScApplication *self);

/* The tab, other than @except, that has @file open; or NULL. */
ScTab *sc_application_find_tab (ScApplication *self, GFile *file, ScTab *except);

/* Call when a tab has come, gone or changed: the next launch and logging out depend on them. */
void sc_application_note_tabs (ScApplication *self);
