#include "star/campaign/sc-battle.h"

#include "base/sc-error.h"
#include "star/campaign/sc-fleet-edit.h"
#include "star/campaign/sc-knowledge.h"
#include "star/campaign/sc-turn.h"
#include "star/model/sc-star-index.h"

#include <glib/gi18n.h>

static int
find_battle (const ScCampaign *campaign, ScSystemId system)
{
  for (guint i = 0; i < campaign->battles->len; i++)
    if (g_array_index (campaign->battles, ScSystemId, i) == system)
      return (int) i;
  return -1;
}

gboolean
sc_battle_is_pending (const ScCampaign *campaign, ScSystemId system)
{
  return find_battle (campaign, system) >= 0;
}

gboolean
sc_battle_check (const ScCampaign *campaign,
                 const ScStarMap *map,
                 ScSystemId system,
                 GError **error)
{
  const ScSystem *place = sc_campaign_check_system (map, system, error);

  if (place != NULL && !sc_battle_is_pending (campaign, system))
    return sc_fail (error, SC_ERROR_REFUSED, _ ("No battle is pending at %s"), place->name);
  return place != NULL;
}

GPtrArray *
sc_battle_list_fleets (const ScCampaign *campaign, ScSystemId system)
{
  GPtrArray *fleets = sc_campaign_list_fleets_at (campaign, system);

  for (guint i = fleets->len; i-- > 0;)
    if (((ScFleet *) fleets->pdata[i])->retreated)
      g_ptr_array_remove_index (fleets, i);
  return fleets;
}

ScRaceSet
sc_battle_get_races (const ScCampaign *campaign, ScSystemId system)
{
  g_autoptr (GPtrArray) fleets = sc_battle_list_fleets (campaign, system);
  ScRaceSet races = 0;

  for (guint i = 0; i < fleets->len; i++)
    races |= SC_RACE_BIT (((ScFleet *) fleets->pdata[i])->race);
  return races;
}

static gboolean
is_called (const ScFleet *fleet, const ScShip *ship, const char *text, gboolean exact)
{
  g_autofree char *path = g_strdup_printf ("%s/%s", fleet->name, ship->name);
  g_autofree char *id = g_strdup_printf ("#%u", ship->id);
  const char *names[] = { ship->name, path, id };
  g_autofree char *wanted = exact ? g_strdup (text) : g_utf8_casefold (text, -1);

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *name = exact ? g_strdup (names[i]) : g_utf8_casefold (names[i], -1);

      if (g_str_equal (name, wanted))
        return TRUE;
    }
  return FALSE;
}

static GPtrArray *
list_ships_called (GPtrArray *fleets, const char *text, gboolean exact)
{
  GPtrArray *found = g_ptr_array_new ();

  for (guint i = 0; i < fleets->len; i++)
    {
      const ScFleet *fleet = fleets->pdata[i];

      for (guint j = 0; j < fleet->ships->len; j++)
        if (is_called (fleet, &g_array_index (fleet->ships, ScShip, j), text, exact))
          g_ptr_array_add (found, &g_array_index (fleet->ships, ScShip, j));
    }
  return found;
}

const ScShip *
sc_battle_resolve_ship (const ScCampaign *campaign,
                        ScSystemId system,
                        const char *text,
                        GError **error)
{
  g_autoptr (GPtrArray) fleets = sc_battle_list_fleets (campaign, system);
  g_autoptr (GPtrArray) found = list_ships_called (fleets, text, TRUE);
  g_autoptr (GString) ids = g_string_new (NULL);

  if (found->len == 0)
    g_ptr_array_extend_and_steal (found, list_ships_called (fleets, text, FALSE));
  if (found->len == 1)
    return found->pdata[0];

  for (guint i = 0; i < found->len; i++)
    g_string_append_printf (ids, "%s#%u", i > 0 ? ", " : "", ((ScShip *) found->pdata[i])->id);
  if (found->len == 0)
    sc_fail (error, SC_ERROR_NOT_FOUND, _ ("No ship in this battle is called “%s”"), text);
  else
    sc_fail (
      error, SC_ERROR_INVALID,
      _ ("Several ships in this battle are called “%s”. Write FLEET/SHIP, or one of these ids: %s"),
      text, ids->str);
  return NULL;
}

ScSystemId
sc_battle_find_retreat (const ScCampaign *campaign, const ScStarMap *map, const ScFleet *fleet)
{
  const ScSystem *origin = sc_star_map_get_system (map, fleet->came_from);

  if (fleet->moved && origin != NULL && fleet->came_from != fleet->at &&
      !(sc_campaign_get_enemies (campaign, fleet->race) & SC_RACE_BIT (origin->race)))
    return fleet->came_from;
  return sc_star_index_nearest_to (sc_star_index_get (map), map, fleet->position,
                                   SC_RACE_BIT (fleet->race), fleet->at);
}

/* The owner's side sees that there is a battle; only those who fight see the ships. */
static ScRaceSet
get_onlookers (const ScCampaign *campaign, const ScStarMap *map, ScSystemId system)
{
  return sc_campaign_get_side (campaign, sc_star_map_get_system (map, system)->race);
}

static void
report_fleet (ScCampaign *campaign, const ScStarMap *map, const ScFleet *fleet, ScRaceSet races)
{
  g_autofree char *race = sc_star_map_dup_race_label (map, fleet->race);
  g_autoptr (GString) ships = g_string_new (NULL);

  for (guint i = 0; i < fleet->ships->len; i++)
    {
      const ScShip *ship = &g_array_index (fleet->ships, ScShip, i);

      g_string_append_printf (ships, "%s%s (%s%s%u)", i > 0 ? ", " : "", ship->name,
                              ship->class_name, ship->class_name[0] != '\0' ? ", " : "",
                              ship->points);
    }
  if (ships->len > 0)
    /* Translators: a fleet, its race, and a list of ships. */
    sc_log_add (campaign, SC_LOG_BATTLE, fleet->at, races, _ ("%s of %s brings %s"), fleet->name,
                race, ships->str);
}

static gboolean
has_enemies (const ScCampaign *campaign, ScRaceSet races)
{
  SC_FOR_EACH_RACE (races, race)
    if (races & sc_campaign_get_enemies (campaign, race))
      return TRUE;
  return FALSE;
}

void
sc_battle_make_contact (ScCampaign *campaign, const ScStarMap *map)
{
  g_autoptr (GArray) visited = sc_campaign_list_fleet_systems (campaign);

  for (guint i = 0; i < visited->len; i++)
    {
      ScSystemId system = g_array_index (visited, ScSystemId, i);
      ScRaceSet races = sc_battle_get_races (campaign, system);

      if (!has_enemies (campaign, races))
        continue;

      g_autoptr (GPtrArray) fleets = sc_battle_list_fleets (campaign, system);
      g_autofree char *names = sc_race_set_dup_names (races, map);

      g_array_append_val (campaign->battles, system);
      sc_log_add (campaign, SC_LOG_BATTLE, system, races | get_onlookers (campaign, map, system),
                  _ ("Battle at %s: %s"), sc_star_map_get_system (map, system)->name, names);
      for (guint j = 0; j < fleets->len; j++)
        report_fleet (campaign, map, fleets->pdata[j], races);
    }
}

/* A battle while it is being settled. */
typedef struct {
  ScCampaign *campaign;
  const ScStarMap *map;
  ScSystemId system;
  const ScBattleResult *result;
  ScRaceSet races;
  GPtrArray *fleets;
  GHashTable *fates; /* ship id to ScShipFate */
} Settlement;

static const ScShipFate *
get_fate (const Settlement *self, const ScShip *ship)
{
  return g_hash_table_lookup (self->fates, GUINT_TO_POINTER (ship->id));
}

static gboolean
is_wiped_out (const Settlement *self, const ScFleet *fleet)
{
  for (guint i = 0; i < fleet->ships->len; i++)
    {
      const ScShipFate *fate = get_fate (self, &g_array_index (fleet->ships, ScShip, i));

      if (fate == NULL || !fate->destroyed)
        return FALSE;
    }
  return fleet->ships->len > 0;
}

static gboolean
has_lost (const Settlement *self, const ScFleet *fleet)
{
  return self->result->winner != SC_DRAW &&
         !(sc_campaign_get_side (self->campaign, self->result->winner) & SC_RACE_BIT (fleet->race));
}

static ScSystemId
find_refuge (const Settlement *self, const ScFleet *fleet)
{
  ScSystemId refuge = sc_battle_find_retreat (self->campaign, self->map, fleet);

  return refuge != SC_NO_SYSTEM ? refuge : self->result->refuge;
}

static gboolean
check_fates (Settlement *self, GError **error)
{
  guint n_found = 0;

  for (guint i = 0; i < self->result->n_fates; i++)
    {
      const ScShipFate *fate = &self->result->fates[i];

      if (fate->damage > 100)
        return sc_fail (error, SC_ERROR_INVALID, _ ("Damage must be from 0 to 100 percent"));
      g_hash_table_insert (self->fates, GUINT_TO_POINTER (fate->ship), (gpointer) fate);
    }
  for (guint i = 0; i < self->fleets->len; i++)
    {
      GArray *ships = ((ScFleet *) self->fleets->pdata[i])->ships;

      for (guint j = 0; j < ships->len; j++)
        n_found += get_fate (self, &g_array_index (ships, ScShip, j)) != NULL;
    }
  if (n_found != g_hash_table_size (self->fates))
    return sc_fail (error, SC_ERROR_REFUSED,
                    _ ("The result names a ship that is not in this battle"));
  return TRUE;
}

static gboolean
check_outcome (const Settlement *self, GError **error)
{
  guint winner = self->result->winner;

  if (winner != SC_DRAW && (winner >= SC_MAX_RACES || !(self->races & SC_RACE_BIT (winner))))
    {
      g_autofree char *names = sc_race_set_dup_names (self->races, self->map);

      return sc_fail (error, SC_ERROR_REFUSED, _ ("The winner must be one of those who fought: %s"),
                      names);
    }
  for (guint i = 0; i < self->fleets->len; i++)
    {
      const ScFleet *fleet = self->fleets->pdata[i];

      if (!has_lost (self, fleet) || is_wiped_out (self, fleet))
        continue;

      ScSystemId refuge = find_refuge (self, fleet);

      if (refuge == self->system || sc_star_map_get_system (self->map, refuge) == NULL)
        return sc_fail (error, SC_ERROR_NOT_FOUND,
                        _ ("%s has no system to retreat to. Choose one for it."), fleet->name);
    }
  return TRUE;
}

static void
take_losses (const Settlement *self, ScFleet *fleet)
{
  guint n_kept = 0;

  for (guint i = 0; i < fleet->ships->len; i++)
    {
      ScShip ship = g_array_index (fleet->ships, ScShip, i);
      const ScShipFate *fate = get_fate (self, &ship);

      if (fate != NULL && fate->destroyed)
        {
          sc_log_add (self->campaign, SC_LOG_BATTLE, self->system, self->races,
                      _ ("%s of %s is destroyed"), ship.name, fleet->name);
          continue;
        }
      if (fate != NULL && fate->damage != ship.damage)
        {
          ship.damage = fate->damage;
          sc_log_add (self->campaign, SC_LOG_BATTLE, self->system, self->races,
                      _ ("%s of %s is left with %u%% damage"), ship.name, fleet->name, ship.damage);
        }
      g_array_index (fleet->ships, ScShip, n_kept++) = ship;
    }
  g_array_set_size (fleet->ships, n_kept);
}

static void
report_outcome (const Settlement *self)
{
  const char *place = sc_star_map_get_system (self->map, self->system)->name;
  ScRaceSet witnesses = self->races | get_onlookers (self->campaign, self->map, self->system);
  g_autofree char *winner = sc_star_map_dup_race_label (self->map, self->result->winner);

  if (self->result->winner == SC_DRAW)
    sc_log_add (self->campaign, SC_LOG_BATTLE, self->system, witnesses,
                _ ("The battle at %s is a draw"), place);
  else
    sc_log_add (self->campaign, SC_LOG_BATTLE, self->system, witnesses,
                _ ("%s wins the battle at %s"), winner, place);
}

static void
retreat (const Settlement *self, ScFleet *fleet)
{
  ScSystemId refuge = find_refuge (self, fleet);

  sc_fleet_place (self->campaign, self->map, fleet->id, refuge, NULL);
  g_array_set_size (fleet->waypoints, 0);
  fleet->came_from = self->system;
  fleet->retreated = TRUE;
  sc_log_add (self->campaign, SC_LOG_BATTLE, refuge, SC_RACE_BIT (fleet->race),
              _ ("%s retreats to %s"), fleet->name,
              sc_star_map_get_system (self->map, refuge)->name);
}

static void
settle (const Settlement *self)
{
  g_autoptr (GPtrArray) losers = g_ptr_array_new ();

  for (guint i = 0; i < self->fleets->len; i++)
    {
      ScFleet *fleet = self->fleets->pdata[i];
      gboolean gone = is_wiped_out (self, fleet);

      take_losses (self, fleet);
      if (gone)
        sc_fleet_remove (self->campaign, fleet->id, NULL);
      else if (has_lost (self, fleet))
        g_ptr_array_add (losers, fleet);
    }
  report_outcome (self);
  for (guint i = 0; i < losers->len; i++)
    retreat (self, losers->pdata[i]);
  sc_knowledge_witness (self->campaign, self->map, self->system, self->races);
}

gboolean
sc_battle_resolve (ScCampaign *campaign,
                   ScStarMap *map,
                   ScSystemId system,
                   const ScBattleResult *result,
                   GError **error)
{
  if (!sc_campaign_check_referee (campaign, error) ||
      !sc_battle_check (campaign, map, system, error))
    return FALSE;

  g_autoptr (GPtrArray) fleets = sc_battle_list_fleets (campaign, system);
  g_autoptr (GHashTable) fates = g_hash_table_new (NULL, NULL);
  Settlement settlement = {
    campaign, map, system, result, sc_battle_get_races (campaign, system), fleets, fates,
  };

  if (!check_fates (&settlement, error) || !check_outcome (&settlement, error))
    return FALSE;

  settle (&settlement);
  g_array_remove_index (campaign->battles, find_battle (campaign, system));
  if (campaign->battles->len == 0)
    sc_turn_finish (campaign, map);
  return TRUE;
}
