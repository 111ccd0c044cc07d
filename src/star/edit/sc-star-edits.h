/* The edits that tools and panels offer. Each checks first, then makes one undo step. */

#pragma once

#include "star/edit/sc-star-document.h"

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

/* Puts the selected systems at @offset from where they are in @start. A drag passes a copy of the
 * map from when it began, so that rounding does not add up; NULL stands for the map as it is. */
gboolean
sc_star_edit_move (ScStarDocument *document, const ScStarMap *start, ScVec3 offset, GError **error);
