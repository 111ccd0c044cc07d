/* The edits that tools and panels offer. Each checks first, then makes one undo step. */

#pragma once

#include "star/edit/sc-star-document.h"

typedef enum {
  SC_SYSTEM_PART_RACE = 1 << 0,
  SC_SYSTEM_PART_SYMBOL = 1 << 1,
  SC_SYSTEM_PART_PRODUCTION = 1 << 2,
  SC_SYSTEM_PART_STOCKPILE = 1 << 3,
  SC_SYSTEM_PART_PINNED = 1 << 4,
} ScSystemParts;

/* Selects the new system and returns it, or SC_NO_SYSTEM. A NULL name becomes "System 12". */
ScSystemId
sc_star_edit_add_system (ScStarDocument *document, const ScSystem *system, GError **error);

gboolean sc_star_edit_set_system (ScStarDocument *document,
                                  ScSystemId id,
                                  const ScSystem *system,
                                  GError **error);

gboolean sc_star_edit_set_settings (ScStarDocument *document,
                                    const ScStarSettings *settings,
                                    GError **error);

/* Draws a lane, or removes the one that is there. */
gboolean
sc_star_edit_toggle_lane (ScStarDocument *document, ScSystemId a, ScSystemId b, GError **error);

/* These act on the selected systems. */

/* Gives them the @parts of @values. */
gboolean sc_star_edit_change (ScStarDocument *document,
                              ScSystemParts parts,
                              const ScSystem *values,
                              GError **error);

/* Puts them at @offset from where they are in @start. A drag passes a copy of the map from when it
 * began, so that rounding does not add up; NULL stands for the map as it is. */
gboolean
sc_star_edit_move (ScStarDocument *document, const ScStarMap *start, ScVec3 offset, GError **error);

gboolean sc_star_edit_delete (ScStarDocument *document, GError **error);

/* Copies them, and the lanes among them, to @offset from there, and selects the copies. */
gboolean sc_star_edit_duplicate (ScStarDocument *document, ScVec3 offset, GError **error);

/* Removes the lanes among them, or all lanes of a single system. */
gboolean sc_star_edit_remove_lanes (ScStarDocument *document, GError **error);

/* Adds the systems and lanes of @clip, and selects them. */
gboolean sc_star_edit_paste (ScStarDocument *document, const ScStarMap *clip, GError **error);
