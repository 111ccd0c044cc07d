/* The dialogs that add, change, select and connect systems, and that edit a race. */

#pragma once

#include "star-view/sc-star-page.h"

void sc_add_system_dialog_present (ScStarPage *page);
void sc_change_systems_dialog_present (ScStarPage *page);
void sc_select_race_dialog_present (ScStarPage *page);
void sc_select_within_dialog_present (ScStarPage *page);
void sc_connect_dialog_present (ScStarPage *page);

/* A slot that is not in use makes a new race. */
void sc_race_dialog_present (ScStarPage *page, guint race);
