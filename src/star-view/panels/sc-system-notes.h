/* The part of the inspector that edits the public notes and the referee's. */

#pragma once

#include "star-view/panels/sc-star-panel.h"

#define SC_TYPE_SYSTEM_NOTES (sc_system_notes_get_type ())
G_DECLARE_FINAL_TYPE (ScSystemNotes, sc_system_notes, SC, SYSTEM_NOTES, ScStarPanel)

GtkWidget *sc_system_notes_new (ScStarPage *page);
