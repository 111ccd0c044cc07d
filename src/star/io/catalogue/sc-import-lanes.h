/* Lanes from a second table, whose rows name two systems of the first. */

#pragma once

#include "star/io/catalogue/sc-import.h"

G_BEGIN_DECLS

/* What each row of the catalogue is called by lanes, and which system it became. */
typedef struct _ScRowKeys ScRowKeys;

ScRowKeys *sc_row_keys_new (void);
void sc_row_keys_free (ScRowKeys *self);

/* @id is SC_NO_SYSTEM for a row that was left out. */
void sc_row_keys_add (ScRowKeys *self, const char *key, ScSystemId id);

/* Adds the lanes to @map. @hosts, if not NULL, gives for each id the system it was merged into.
 * Bad rows go to @diagnostics; this fails only if the table cannot be read to its end. */
gboolean sc_import_lanes (ScStarMap *map,
                          const ScCatalogue *lanes,
                          const int ends[2],
                          const ScRowKeys *keys,
                          const ScSystemId *hosts,
                          ScDiagnostics *diagnostics,
                          GCancellable *cancellable,
                          GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ScRowKeys, sc_row_keys_free)

G_END_DECLS
