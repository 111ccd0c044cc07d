/* Reads the .map files of 3D Star Map, in every form that docs/formats/map.md lists. */

#pragma once

#include <gio/gio.h>

#include "base/sc-diagnostics.h"
#include "star/io/sc-map-source.h"

/* Lists every bad line in @diagnostics, which may be NULL, under the file name @name. @encoding is
 * NULL for UTF-8. The map is the source's original. */
ScMapSource *sc_map_read (GBytes *bytes,
                          const char *name,
                          const char *encoding,
                          ScDiagnostics *diagnostics,
                          GCancellable *cancellable,
                          GError **error);
