/* The part of the inspector that lists and edits custom fields. */

#pragma once

#include "star-view/panels/sc-star-panel.h"

#define SC_TYPE_FIELD_LIST (sc_field_list_get_type ())
G_DECLARE_FINAL_TYPE (ScFieldList, sc_field_list, SC, FIELD_LIST, ScStarPanel)

GtkWidget *sc_field_list_new (ScStarPage *page);
