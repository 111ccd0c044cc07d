/* The controls for a system's name, race, symbol, position and resources.
 *
 * Signal: void done (ScSystemForm *, gpointer), when the user has changed something and pressed
 * Enter, moved on, or made a choice. */

#pragma once

#include "star-view/sc-star-page.h"

#define SC_TYPE_SYSTEM_FORM (sc_system_form_get_type ())
G_DECLARE_FINAL_TYPE (ScSystemForm, sc_system_form, SC, SYSTEM_FORM, AdwBin)

/* Replaces whatever was typed. */
void sc_system_form_show (ScSystemForm *self, ScStarPage *page, const ScSystem *system);

/* Replaces what a player does not know of the system that is shown. Do not read the form then. */
void sc_system_form_mark_unknown (ScSystemForm *self, ScStarPage *page, ScInsight insight);

/* Sets the parts of @system that the form has. Its name lasts until the form changes. */
gboolean sc_system_form_read (ScSystemForm *self, ScSystem *system, GError **error);

/* Emits "done" now if something was typed since it last did. */
void sc_system_form_flush (ScSystemForm *self);
