/* The systems that pass the filter, as a table that sorts, searches and shares the selection. */

#pragma once

#include "star-view/panels/sc-star-panel.h"

#define SC_TYPE_SYSTEM_TABLE (sc_system_table_get_type ())
G_DECLARE_FINAL_TYPE (ScSystemTable, sc_system_table, SC, SYSTEM_TABLE, ScStarPanel)

GtkWidget *sc_system_table_new (ScStarPage *page);
