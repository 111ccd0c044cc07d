/* A few named pictures to choose one from: terrains, kinds of object or kinds of unit.
 *
 * Signal: void chosen (ScSwatches *, const ScSwatchItem *, gpointer). */

#pragma once

#include "tile/model/sc-tile-map.h"

#include <adwaita.h>

typedef struct {
  ScTileRef tile;      /* its tileset may be NULL */
  ScArgb color;        /* of a bar under the picture, or 0 */
  guint group, number; /* the owner's own */
} ScSwatchItem;

#define SC_TYPE_SWATCHES (sc_swatches_get_type ())
G_DECLARE_FINAL_TYPE (ScSwatches, sc_swatches, SC, SWATCHES, AdwBin)

/* How many go in a row, which is five at first. */
void sc_swatches_set_columns (ScSwatches *self, guint columns);

void sc_swatches_clear (ScSwatches *self);
void sc_swatches_add (ScSwatches *self, const char *name, const ScSwatchItem *swatch);

/* Highlights the first that @matches, or none. */
typedef gboolean (*ScSwatchFunc) (const ScSwatchItem *swatch, gconstpointer data);
void sc_swatches_select (ScSwatches *self, ScSwatchFunc matches, gconstpointer data);

/* For sc_swatches_select(), with an ScTileRef. */
gboolean sc_swatch_item_has_tile (const ScSwatchItem *swatch, gconstpointer tile);

/* Has the tiles drawn as units of a side. */
void sc_swatches_set_livery (ScSwatches *self, ScArgb side, double facing);

/* Replaces the swatches by one for each ScTileRef of @tiles. */
void sc_swatches_set_tiles (ScSwatches *self, const GArray *tiles);
