/* The sides of a battle: their names, colours and caps. */

#pragma once

#include "tile/edit/sc-tile-document.h"

typedef struct {
  const char *name;
  ScArgb color;
  int max_units; /* or SC_NO_UNIT_LIMIT */
} ScSideInfo;

/* Changes the side @name, or adds one if that is NULL, as one undo step. Its units and spawn points
 * follow a new name, even on locked layers. Refuses a name that is blank or another side's. */
gboolean sc_tile_document_set_side (ScTileDocument *self,
                                    const char *name,
                                    const ScSideInfo *info,
                                    GError **error);

/* Refuses while the side has units. */
gboolean sc_tile_document_remove_side (ScTileDocument *self, const char *name, GError **error);

/* The cap for all sides together, or SC_NO_UNIT_LIMIT. */
gboolean sc_tile_document_set_max_units (ScTileDocument *self, int max_units, GError **error);
