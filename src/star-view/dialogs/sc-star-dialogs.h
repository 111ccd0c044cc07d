/* The dialogs of a star page. */

#pragma once

#include "star-view/sc-star-page.h"

/* Takes a system as the selection, or as the destination if there is a selection. */
void sc_search_dialog_present (ScStarPage *page);

/* System Properties, for a system of the document. */
void sc_system_dialog_present (ScStarPage *page, ScSystemId id);

/* Map Properties. */
void sc_map_dialog_present (ScStarPage *page);

/* Keeps the page's camera in the document, under a name. */
void sc_save_view_dialog_present (ScStarPage *page);
