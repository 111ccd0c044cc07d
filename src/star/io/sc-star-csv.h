/* A map's systems as a table for a spreadsheet. */

#pragma once

#include <gio/gio.h>

#include "star/model/sc-star-map.h"

/* A header row, then a row for each system: name, position, race, symbol, production and stockpile,
 * then the notes and custom fields if any system has them. */
GBytes *sc_star_csv_write (const ScStarMap *map, GCancellable *cancellable, GError **error);
