#include "star/campaign/sc-campaign.h"

#include "base/sc-error.h"
#include "star/campaign/sc-economy.h"
#include "star/campaign/sc-knowledge.h"
#include "star/campaign/sc-log.h"
#include "star/campaign/sc-map-change.h"
#include "star/campaign/sc-ship-class.h"
#include "star/campaign/sc-shipyard.h"
#include "star/model/sc-star-query.h"

#include <glib/gi18n.h>
#include <unistd.h>

#define SECRET_BYTES 12

/* Owns the text of a campaign and its copies, so that their records are plain values. */
struct _ScArena {
  GMutex mutex;
  GStringChunk *text;
  GHashTable *data; /* a set of GBytes */
};

static ScArena *
arena_new (void)
{
  ScArena *arena = g_atomic_rc_box_new0 (ScArena);

  g_mutex_init (&arena->mutex);
  arena->text = g_string_chunk_new (4096);
  arena->data =
    g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  return arena;
}

static void
arena_clear (gpointer data)
{
  ScArena *arena = data;

  g_mutex_clear (&arena->mutex);
  g_string_chunk_free (arena->text);
  g_hash_table_unref (arena->data);
}

const char *
sc_campaign_keep_text (const ScCampaign *self, const char *text)
{
  if (text == NULL)
    return NULL;

  g_mutex_lock (&self->arena->mutex);
  const char *kept = g_string_chunk_insert_const (self->arena->text, text);
  g_mutex_unlock (&self->arena->mutex);
  return kept;
}

gconstpointer
sc_campaign_keep_data (const ScCampaign *self, gconstpointer data, gsize size)
{
  if (size == 0)
    return NULL;

  g_autoptr (GBytes) bytes = g_bytes_new (data, size);

  g_mutex_lock (&self->arena->mutex);
  GBytes *kept = g_hash_table_lookup (self->arena->data, bytes);
  if (kept == NULL)
    {
      kept = g_bytes_ref (bytes);
      g_hash_table_add (self->arena->data, kept);
    }
  g_mutex_unlock (&self->arena->mutex);
  return g_bytes_get_data (kept, NULL);
}

static const struct {
  gsize offset;
  guint element_size;
} arrays[] = {
  { G_STRUCT_OFFSET (ScCampaign, classes), sizeof (ScShipClass) },
  { G_STRUCT_OFFSET (ScCampaign, builds), sizeof (ScBuild) },
  { G_STRUCT_OFFSET (ScCampaign, occupations), sizeof (ScOccupation) },
  { G_STRUCT_OFFSET (ScCampaign, battles), sizeof (ScSystemId) },
  { G_STRUCT_OFFSET (ScCampaign, sight), sizeof (ScSighting) },
  { G_STRUCT_OFFSET (ScCampaign, ledger), sizeof (ScLedgerEntry) },
  { G_STRUCT_OFFSET (ScCampaign, log), sizeof (ScLogLine) },
  { G_STRUCT_OFFSET (ScCampaign, memories), sizeof (ScSighting) },
  { G_STRUCT_OFFSET (ScCampaign, figures), sizeof (ScFigures) },
};

#define ARRAY(campaign, index) G_STRUCT_MEMBER (GArray *, campaign, arrays[index].offset)

ScCampaign *
sc_campaign_new_blank (const ScCampaign *kin)
{
  ScCampaign *self = g_atomic_rc_box_new0 (ScCampaign);

  self->id = "";
  self->turn = 1;
  self->rules = sc_rules_get_defaults ();
  self->arena = kin != NULL ? g_atomic_rc_box_acquire (kin->arena) : arena_new ();
  self->fleets = g_ptr_array_new_with_free_func ((GDestroyNotify) sc_fleet_free);
  self->past = g_ptr_array_new_with_free_func ((GDestroyNotify) sc_campaign_free);
  self->map_changes = g_ptr_array_new_with_free_func ((GDestroyNotify) sc_map_change_unref);
  for (gsize i = 0; i < G_N_ELEMENTS (arrays); i++)
    ARRAY (self, i) = g_array_new (FALSE, TRUE, arrays[i].element_size);
  return self;
}

static const char *
make_secret (const ScCampaign *self)
{
  guint8 bytes[SECRET_BYTES];
  char text[2 * SECRET_BYTES + 1];

  /* GRand would let a player work out the other tokens from their own. */
  if (getentropy (bytes, sizeof bytes) != 0)
    g_error ("The system has no source of random numbers");
  for (gsize i = 0; i < SECRET_BYTES; i++)
    g_snprintf (text + 2 * i, 3, "%02x", bytes[i]);
  return sc_campaign_keep_text (self, text);
}

ScCampaign *
sc_campaign_start (const ScStarMap *map)
{
  ScCampaign *self = sc_campaign_new_blank (NULL);

  self->id = make_secret (self);
  /* Races that join later have theirs too, so that making handouts never changes a campaign. */
  for (guint race = 1; race < SC_MAX_RACES; race++)
    self->empires[race].token = make_secret (self);
  sc_ledger_reconcile (self, map, SC_ENTRY_OPENING, NULL);
  sc_knowledge_update (self, map);
  return self;
}

ScCampaign *
sc_campaign_copy (const ScCampaign *self)
{
  ScCampaign *copy = sc_campaign_new_blank (self);

  copy->id = self->id;
  copy->turn = self->turn;
  copy->player = self->player;
  copy->waiting = self->waiting;
  copy->rules = self->rules;
  memcpy (copy->empires, self->empires, sizeof self->empires);
  for (gsize i = 0; i < G_N_ELEMENTS (arrays); i++)
    g_array_append_vals (ARRAY (copy, i), ARRAY (self, i)->data, ARRAY (self, i)->len);
  for (guint i = 0; i < self->fleets->len; i++)
    g_ptr_array_add (copy->fleets, sc_fleet_copy (self->fleets->pdata[i]));
  for (guint i = 0; i < self->past->len; i++)
    g_ptr_array_add (copy->past, sc_campaign_ref (self->past->pdata[i]));
  for (guint i = 0; i < self->map_changes->len; i++)
    g_ptr_array_add (copy->map_changes, sc_map_change_ref (self->map_changes->pdata[i]));
  if (self->last_map != NULL)
    copy->last_map = sc_star_map_copy (self->last_map);
  return copy;
}

ScCampaign *
sc_campaign_ref (ScCampaign *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
campaign_clear (gpointer data)
{
  ScCampaign *self = data;

  for (gsize i = 0; i < G_N_ELEMENTS (arrays); i++)
    g_array_unref (ARRAY (self, i));
  g_ptr_array_unref (self->fleets);
  g_ptr_array_unref (self->past);
  g_ptr_array_unref (self->map_changes);
  g_clear_pointer (&self->last_map, sc_star_map_free);
  g_atomic_rc_box_release_full (self->arena, arena_clear);
}

void
sc_campaign_free (ScCampaign *self)
{
  if (self != NULL)
    g_atomic_rc_box_release_full (self, campaign_clear);
}

gsize
sc_campaign_get_size (const ScCampaign *self)
{
  gsize size = sizeof *self + 2 * sizeof (gpointer) * self->past->len;

  for (gsize i = 0; i < G_N_ELEMENTS (arrays); i++)
    size += (gsize) ARRAY (self, i)->len * arrays[i].element_size;
  for (guint i = 0; i < self->fleets->len; i++)
    size += sizeof (ScFleet) + sc_fleet_get_n_ships (self->fleets->pdata[i]) * sizeof (ScShip);
  return size;
}

static void
drop_missing_systems (GArray *ids, const ScStarMap *map)
{
  for (guint i = ids->len; i-- > 0;)
    if (sc_star_map_get_system (map, g_array_index (ids, ScSystemId, i)) == NULL)
      g_array_remove_index (ids, i);
}

/* A fleet whose system was deleted is left between the stars, where the system was. */
static void
follow_map (ScFleet *fleet, const ScStarMap *map)
{
  const ScSystem *system = sc_star_map_get_system (map, fleet->at);

  if (system != NULL)
    fleet->position = system->position;
  else
    fleet->at = SC_NO_SYSTEM;
  drop_missing_systems (fleet->waypoints, map);
  if (fleet->replaced != NULL)
    drop_missing_systems (fleet->replaced, map);
}

gboolean
sc_campaign_note_edit (ScCampaign *self, const ScStarMap *edited, GError **error)
{
  return sc_campaign_check_referee (self, error) && sc_campaign_fit_map (self, edited, error);
}

gboolean
sc_campaign_fit_map (ScCampaign *self, const ScStarMap *edited, GError **error)
{
  guint lost_race = sc_race_set_seek (sc_campaign_get_races_in_use (self),
                                      sc_star_map_get_settings (edited)->n_races);

  if (lost_race < SC_MAX_RACES)
    return sc_fail (error, SC_ERROR_REFUSED,
                    _ ("Race %u still has fleets, funds or ships being built"), lost_race);
  for (guint i = 0; i < self->battles->len; i++)
    if (sc_star_map_get_system (edited, g_array_index (self->battles, ScSystemId, i)) == NULL)
      return sc_fail (
        error, SC_ERROR_REFUSED,
        _ ("A system with a pending battle cannot be deleted. Settle the battle first."));
  if (self->player == 0 && !sc_ledger_reconcile (self, edited, SC_ENTRY_EDIT, error))
    return FALSE;

  for (guint i = 0; i < self->fleets->len; i++)
    follow_map (self->fleets->pdata[i], edited);
  for (guint i = self->builds->len; i-- > 0;)
    if (sc_star_map_get_system (edited, g_array_index (self->builds, ScBuild, i).system) == NULL)
      g_array_remove_index (self->builds, i);
  return TRUE;
}

static ScRaceSet
get_races_with_fleets (const ScCampaign *self)
{
  ScRaceSet races = 0;

  for (guint i = 0; i < self->fleets->len; i++)
    races |= SC_RACE_BIT (((const ScFleet *) self->fleets->pdata[i])->race);
  return races;
}

ScRaceSet
sc_campaign_get_races_in_use (const ScCampaign *self)
{
  ScRaceSet races = get_races_with_fleets (self);

  for (guint i = 0; i < self->builds->len; i++)
    races |= SC_RACE_BIT (g_array_index (self->builds, ScBuild, i).race);
  for (guint race = 1; race < SC_MAX_RACES; race++)
    if (self->empires[race].treasury != 0)
      races |= SC_RACE_BIT (race);
  return races;
}

ScRaceSet
sc_campaign_get_players (const ScCampaign *self, const ScStarMap *map)
{
  ScRaceSet races = get_races_with_fleets (self);

  SC_FOR_EACH_SYSTEM (map, id)
    races |= SC_RACE_BIT (sc_star_map_get_system (map, id)->race);
  return races & ~SC_RACE_BIT (0);
}

guint
sc_race_set_seek (ScRaceSet set, guint from)
{
  if (from >= SC_MAX_RACES || (set >> from) == 0)
    return SC_MAX_RACES;
  return from + __builtin_ctzll (set >> from);
}

char *
sc_race_set_dup_names (ScRaceSet set, const ScStarMap *map)
{
  GString *names = g_string_new (NULL);

  SC_FOR_EACH_RACE (set, race)
    {
      g_autofree char *label = sc_star_map_dup_race_label (map, race);

      g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "", label);
    }
  return g_string_free (names, FALSE);
}

gboolean
sc_campaign_check_referee (const ScCampaign *self, GError **error)
{
  if (self->player != 0)
    return sc_fail (
      error, SC_ERROR_REFUSED,
      _ ("Only the referee can do that. A player’s file takes orders to move and to build."));
  return TRUE;
}

gboolean
sc_campaign_check_race (const ScStarMap *map, guint race, GError **error)
{
  if (race == 0)
    return sc_fail (error, SC_ERROR_REFUSED, _ ("Race 0 is nobody. Choose another race."));
  if (race >= sc_star_map_get_settings (map)->n_races)
    return sc_fail (error, SC_ERROR_NOT_FOUND, _ ("There is no race %u"), race);
  return TRUE;
}

const ScSystem *
sc_campaign_check_system (const ScStarMap *map, ScSystemId id, GError **error)
{
  const ScSystem *system = sc_star_map_get_system (map, id);

  if (system == NULL)
    sc_fail (error, SC_ERROR_NOT_FOUND, _ ("That system is not on the map"));
  return system;
}

gboolean
sc_campaign_set_rules (ScCampaign *self, ScStarMap *map, const ScRules *rules, GError **error)
{
  if (!sc_campaign_check_referee (self, error) || !sc_rules_check (rules, error))
    return FALSE;

  self->rules = *rules;
  if (rules->economy == SC_ECONOMY_LOCAL)
    sc_economy_settle (self, map, SC_ALL_RACES);
  return TRUE;
}

ScStance
sc_campaign_get_stance (const ScCampaign *self, guint a, guint b)
{
  if (self->empires[a].public_allies & SC_RACE_BIT (b))
    return SC_STANCE_PUBLIC_ALLIES;
  return self->empires[a].allies & SC_RACE_BIT (b) ? SC_STANCE_SECRET_ALLIES : SC_STANCE_HOSTILE;
}

static void
take_stance (ScEmpire *empire, guint other, ScStance stance)
{
  empire->allies &= ~SC_RACE_BIT (other);
  empire->public_allies &= ~SC_RACE_BIT (other);
  if (stance != SC_STANCE_HOSTILE)
    empire->allies |= SC_RACE_BIT (other);
  if (stance == SC_STANCE_PUBLIC_ALLIES)
    empire->public_allies |= SC_RACE_BIT (other);
}

gboolean
sc_campaign_set_stance (
  ScCampaign *self, const ScStarMap *map, guint a, guint b, ScStance stance, GError **error)
{
  if (!sc_campaign_check_referee (self, error) || !sc_campaign_check_race (map, a, error) ||
      !sc_campaign_check_race (map, b, error))
    return FALSE;
  if (a == b)
    return sc_fail (error, SC_ERROR_REFUSED, _ ("An alliance needs two different races"));

  take_stance (&self->empires[a], b, stance);
  take_stance (&self->empires[b], a, stance);
  return TRUE;
}

ScRaceSet
sc_campaign_get_side (const ScCampaign *self, guint race)
{
  return race == 0 ? 0 : self->empires[race].allies | SC_RACE_BIT (race);
}

ScRaceSet
sc_campaign_get_enemies (const ScCampaign *self, guint race)
{
  return ~(sc_campaign_get_side (self, race) | SC_RACE_BIT (0));
}
