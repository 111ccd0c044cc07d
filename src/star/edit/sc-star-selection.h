/* The selected systems of a star map: none, one, a pair being measured, or many.
 *
 * Unless the selection is empty, one system is the primary. A destination is a second member.
 * Deleted systems drop out by themselves. Signal: void changed (ScStarSelection *, gpointer). */

#pragma once

#include "star/model/sc-star-map.h"

#include <glib-object.h>

typedef enum {
  SC_SELECT_REPLACE,
  SC_SELECT_ADD,
  SC_SELECT_REMOVE,
} ScSelectMode;

#define SC_TYPE_STAR_SELECTION (sc_star_selection_get_type ())
G_DECLARE_FINAL_TYPE (ScStarSelection, sc_star_selection, SC, STAR_SELECTION, GObject)

ScStarSelection *sc_star_selection_new (void);

/* These return SC_NO_SYSTEM if there is none. */
ScSystemId sc_star_selection_get_primary (ScStarSelection *self);
ScSystemId sc_star_selection_get_destination (ScStarSelection *self);

/* Primary and destination are among these. */
guint sc_star_selection_get_count (ScStarSelection *self);
gboolean sc_star_selection_contains (ScStarSelection *self, ScSystemId id);

/* In file order. Good until the selection changes. */
const ScSystemId *sc_star_selection_get_ids (ScStarSelection *self, guint *n_ids);

void sc_star_selection_clear (ScStarSelection *self);

/* Selects only @id, or nothing for SC_NO_SYSTEM. */
void sc_star_selection_select (ScStarSelection *self, ScSystemId id);

/* Leaves only the primary and @id selected. With no primary, @id becomes that instead.
 * SC_NO_SYSTEM, or the primary itself, leaves only the primary. */
void sc_star_selection_set_destination (ScStarSelection *self, ScSystemId id);

void sc_star_selection_toggle (ScStarSelection *self, ScSystemId id);

/* The primary stays if it is still selected; otherwise the first of @ids, or else the first in the
 * file, takes over. There is no destination afterwards. */
void sc_star_selection_select_many (ScStarSelection *self,
                                    const ScSystemId *ids,
                                    guint n_ids,
                                    ScSelectMode mode);

/* Drops the systems that @map lacks. */
void sc_star_selection_prune (ScStarSelection *self, const ScStarMap *map);
