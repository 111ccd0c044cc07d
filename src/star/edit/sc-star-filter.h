/* Which systems the user wants to see. The rest are hidden or dimmed.
 *
 * Signal: void changed (ScStarFilter *, gpointer), when the rules or the systems that pass do. */

#pragma once

#include "star/model/sc-star-diff.h"

#include <glib-object.h>

/* A system passes if it meets every rule. All zeros lets every system pass. */
typedef struct {
  ScRaceSet excluded_races;
  guint excluded_symbols; /* bit N stands for symbol N */
  const char *text;       /* in the name, ignoring case and accents; may be NULL */
  ScVec3 centre;
  double radius;           /* 0 for any distance from the centre */
  gboolean only_connected; /* on a lane, a saved route or the route being planned */
  gboolean hide;           /* whether the rest are hidden rather than dimmed */
} ScStarFilterRules;

#define SC_TYPE_STAR_FILTER (sc_star_filter_get_type ())
G_DECLARE_FINAL_TYPE (ScStarFilter, sc_star_filter, SC, STAR_FILTER, GObject)

ScStarFilter *sc_star_filter_new (const ScStarMap *map);

const ScStarFilterRules *sc_star_filter_get_rules (ScStarFilter *self);
void sc_star_filter_set_rules (ScStarFilter *self, const ScStarFilterRules *rules);

/* Names the systems of the route being planned, for only_connected. */
void sc_star_filter_set_route (ScStarFilter *self, const ScSystemId *ids, guint n_ids);

/* One byte for each id below the map's id limit, 1 if that system passes; or NULL if no rule is
 * set. Good until the next change of the filter or the map. */
const guint8 *sc_star_filter_get_mask (ScStarFilter *self);
gboolean sc_star_filter_passes (ScStarFilter *self, ScSystemId id);
guint sc_star_filter_get_n_passing (ScStarFilter *self);

/* Follows an edit, and returns whether "changed" is due. The document calls this, and emits that
 * after its own signal. */
gboolean
sc_star_filter_update (ScStarFilter *self, const ScStarMap *map, const ScStarChange *change);
