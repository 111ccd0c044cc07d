/* Writes the .map files of 3D Star Map, in the layout of version 1.20. */

#pragma once

#include <gio/gio.h>

#include "star/io/sc-map-source.h"

/* With a @source, only the fields that differ from it are rewritten, in its dialect and encoding.
 * What the format cannot hold is left out. */
GBytes *sc_map_write (const ScStarMap *map,
                      const ScMapSource *source,
                      GCancellable *cancellable,
                      GError **error);

/* Whether a header line can hold this unit or race name. */
gboolean sc_map_can_hold_header_text (const char *text);
