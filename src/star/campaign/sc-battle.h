/* Battles: hostile fleets at one system. They are fought on the table, and settled here. */

#pragma once

#include "star/campaign/sc-fleet.h"

G_BEGIN_DECLS

#define SC_DRAW 0

typedef struct {
  ScShipId ship;
  gboolean destroyed;
  guint damage; /* percent in all, not added to what it had */
} ScShipFate;

typedef struct {
  guint winner;            /* a race that is there, or SC_DRAW */
  const ScShipFate *fates; /* ships that are not named stay as they are; a later fate wins */
  guint n_fates;
  ScSystemId refuge; /* for losers with nowhere to go; may be SC_NO_SYSTEM */
} ScBattleResult;

gboolean sc_battle_is_pending (const ScCampaign *campaign, ScSystemId system);

/* The same, with a message for the user. */
gboolean sc_battle_check (const ScCampaign *campaign,
                          const ScStarMap *map,
                          ScSystemId system,
                          GError **error);

/* The fleets that fight at @system, borrowed, by race and then name; and their races. */
GPtrArray *sc_battle_list_fleets (const ScCampaign *campaign, ScSystemId system);
ScRaceSet sc_battle_get_races (const ScCampaign *campaign, ScSystemId system);

/* Those who learn of the battle: who fights, and the side of the system's owner. */
ScRaceSet
sc_battle_get_witnesses (const ScCampaign *campaign, const ScStarMap *map, ScSystemId system);

/* Finds what a user means by a ship's name, by "FLEET/SHIP" or by "#ID". A name that several ships
 * of the battle share is an error that lists their ids. */
const ScShip *sc_battle_resolve_ship (const ScCampaign *campaign,
                                      ScSystemId system,
                                      const char *text,
                                      GError **error);

/* The fleets of the battle that the fates of @result leave a ship. */
GPtrArray *sc_battle_list_survivors (const ScCampaign *campaign,
                                     ScSystemId system,
                                     const ScBattleResult *result);

/* The first race among those, if they are all allies; else SC_DRAW. */
guint
sc_battle_find_victor (const ScCampaign *campaign, ScSystemId system, const ScBattleResult *result);

/* Where @fleet goes if it loses, or SC_NO_SYSTEM if the referee must choose. */
ScSystemId
sc_battle_find_retreat (const ScCampaign *campaign, const ScStarMap *map, const ScFleet *fleet);

/* Settling the last battle finishes the turn. Fails with SC_ERROR_NOT_FOUND if a loser needs a
 * refuge and the result has none. */
gboolean sc_battle_resolve (ScCampaign *campaign,
                            ScStarMap *map,
                            ScSystemId system,
                            const ScBattleResult *result,
                            GError **error);

/* The contact step of a turn: fills campaign->battles. */
void sc_battle_make_contact (ScCampaign *campaign, const ScStarMap *map);

G_END_DECLS
