/* The names of a map's systems in alphabetical order, for searching as the user types. */

#pragma once

#include "star/model/sc-star-map.h"

typedef struct _ScNameIndex ScNameIndex;

/* The map's index, built on first use and shared with its copies until a system is added, removed
 * or renamed. Good until @map is changed or freed. Any thread may call this. Building takes about
 * half a second for a million systems: if sc_name_index_is_ready() says no, call this on a copy of
 * the map in a worker, and the original has it too. */
const ScNameIndex *sc_name_index_get (const ScStarMap *map);
gboolean sc_name_index_is_ready (const ScStarMap *map);

/* The ids of the systems whose name holds @text, ignoring case and accents: exact matches first,
 * then the rest alphabetically, with "Gl 9" before "Gl 10". An empty @text gives them all. */
GArray *sc_name_index_search (const ScNameIndex *self, const char *text);
