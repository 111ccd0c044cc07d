/* A question about travel, answered in words and as an overlay. */

#pragma once

#include "star/report/sc-travel-overlays.h"

G_BEGIN_DECLS

typedef enum {
  SC_ASK_ROUTE,
  SC_ASK_REACH,
  SC_ASK_CONNECTIVITY,
} ScTravelTopic;

typedef struct {
  ScTravelTopic topic;
  ScTravelRules rules;
  const ScSystemId *stops; /* of a route; reach starts from the first */
  guint n_stops;
  guint max_jumps; /* for reach */
} ScTravelQuestion;

/* A line of the answer's table. */
typedef struct {
  char *title;
  char *detail;
  char *figure;
  const ScSystemId *systems; /* that it is about; they belong to the answer */
  guint n_systems;
} ScTravelRow;

typedef struct {
  ScRouter *router;
  char *summary;          /* a sentence or two */
  ScStarOverlay *overlay; /* NULL if there is nothing to draw */
  double least_range; /* rounded up, if there is no route but a longer range gives one; else 0 */
  guint n_rows;

  /* At most one is set. */
  ScRoute *route;
  GArray *reach; /* ScReached, those with fewest jumps first */
  ScConnectivity *connectivity;
} ScTravelAnswer;

/* That there is no route is an answer too: this fails only when cancelled. */
ScTravelAnswer *sc_travel_answer_new (ScRouter *router,
                                      const ScTravelQuestion *question,
                                      GCancellable *cancellable,
                                      GError **error);

/* The legs of a route that is already known. */
ScTravelAnswer *sc_travel_answer_new_saved (ScRouter *router, const ScSavedRoute *route);

void sc_travel_answer_free (ScTravelAnswer *self);

/* Rows are worded on demand, since there may be a million. */
ScTravelRow sc_travel_answer_get_row (const ScTravelAnswer *self, guint index);
void sc_travel_row_clear (ScTravelRow *self);

/* How long @distance takes at @speed, in the map's unit of time: "1.43 Weeks", or "1 Week". */
char *sc_travel_format_time (const ScStarMap *map, double distance, double speed);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ScTravelAnswer, sc_travel_answer_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ScTravelRow, sc_travel_row_clear)

G_END_DECLS
