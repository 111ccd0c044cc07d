/* The part of the inspector that lists, opens and edits links to tile maps. */

#pragma once

#include "star-view/panels/sc-star-panel.h"

#define SC_TYPE_LINK_LIST (sc_link_list_get_type ())
G_DECLARE_FINAL_TYPE (ScLinkList, sc_link_list, SC, LINK_LIST, ScStarPanel)

GtkWidget *sc_link_list_new (ScStarPage *page);
