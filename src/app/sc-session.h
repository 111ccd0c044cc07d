#pragma once

#include "app/sc-window.h"

/* Opens what a launch with no file shows: the sample the first time, and then the last files. */
void sc_session_restore (ScWindow *window);

/* Notes the files of @tabs for the next launch. */
void sc_session_remember (GPtrArray *tabs);

/* Offers back the work that a crash left unsaved, if there is any. */
void sc_session_offer_drafts (ScWindow *window);
