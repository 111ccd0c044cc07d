/* Reads the systems of a large .starchart file on several threads.
 *
 * The file is cut between its lines of systems. Each slice, with the file's own beginning put
 * before it, is a small file for the ordinary reader. */

#pragma once

#include <gio/gio.h>

#include "star/model/sc-star-map.h"

/* Reads such a small file. Returns NULL if anything is wrong with it. */
typedef ScStarMap *(*ScSliceReadFunc) (GBytes *bytes);

/* Returns the map as it stands at the end of <systems>, and sets @rest to the file without its
 * systems. Returns NULL for a file that is small, is not laid out as Starchart writes it, or has
 * any fault: reading that one whole gives the result, or the error with its line. */
ScStarMap *sc_starchart_read_slices (GBytes *bytes,
                                     ScSliceReadFunc read,
                                     GBytes **rest,
                                     GCancellable *cancellable);
