/* The rows of an answer about travel: legs, systems in reach, or gaps.
 *
 * Signal: void activated (ScTravelTable *, guint row, gpointer). */

#pragma once

#include "star/report/sc-travel-answer.h"

#include <adwaita.h>

#define SC_TYPE_TRAVEL_TABLE (sc_travel_table_get_type ())
G_DECLARE_FINAL_TYPE (ScTravelTable, sc_travel_table, SC, TRAVEL_TABLE, AdwBin)

/* Takes @answer, which may be NULL. */
void sc_travel_table_set_answer (ScTravelTable *self, ScTravelAnswer *answer);
const ScTravelAnswer *sc_travel_table_get_answer (ScTravelTable *self);
