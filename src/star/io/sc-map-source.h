/* The text of a .map file and where each thing in it lies, kept so that a save can leave alone
 * every byte that no edit touched. It does not change once read, and any thread may share it. */

#pragma once

#include "star/io/sc-map-text.h"
#include "star/model/sc-star-map.h"

typedef struct _ScMapSource ScMapSource;

struct _ScMapSource {
  GBytes *text;   /* as UTF-8 */
  char *encoding; /* the file's own, or NULL for UTF-8 */
  ScMapDialect dialect;

  const char *start; /* after a byte-order mark */
  const char *end;   /* before a final Ctrl-Z */

  /* Lines that an older file lacks have a NULL start. */
  ScMapLine header[SC_MAP_N_HEADER_LINES];
  gboolean is_older;

  GArray *rows;        /* for each system id, the guint32 offset of its line from the start */
  ScStarMap *original; /* what the text says */
};

/* Finds the dialect; the reader fills in the rest. */
ScMapSource *sc_map_source_new (GBytes *text, const char *encoding, const char **first_row);
ScMapSource *sc_map_source_ref (ScMapSource *self);
void sc_map_source_unref (ScMapSource *self);

ScMapLine sc_map_source_get_row (const ScMapSource *self, ScSystemId id);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ScMapSource, sc_map_source_unref)
