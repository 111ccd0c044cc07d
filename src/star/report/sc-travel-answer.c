#include "star/report/sc-travel-answer.h"

#include "base/sc-error.h"
#include "base/sc-number.h"
#include "star/model/sc-star-query.h"

#include <glib/gi18n.h>

static const char *
get_name (const ScTravelAnswer *self, ScSystemId id)
{
  return sc_star_map_get_system (sc_router_get_map (self->router), id)->name;
}

static char *
format_distance (const ScTravelAnswer *self, double distance)
{
  g_autofree char *number = sc_number_display (distance);

  return g_strdup_printf (
    C_ ("distance", "%s %s"), number,
    sc_star_map_get_settings (sc_router_get_map (self->router))->distance_unit);
}

static void
describe_route (ScTravelAnswer *self)
{
  GArray *ids = self->route->systems;
  g_autofree char *distance = format_distance (self, self->route->distance);

  self->n_rows = ids->len - 1;
  self->summary = g_strdup_printf (
    ngettext ("%s to %s: %u jump, %s", "%s to %s: %u jumps, %s", self->n_rows),
    get_name (self, g_array_index (ids, ScSystemId, 0)),
    get_name (self, g_array_index (ids, ScSystemId, ids->len - 1)), self->n_rows, distance);
}

static gboolean
answer_route (ScTravelAnswer *self,
              const ScTravelQuestion *question,
              GCancellable *cancellable,
              GError **error)
{
  g_autoptr (GError) failure = NULL;

  self->route = sc_router_find_route (self->router, &question->rules, question->stops,
                                      question->n_stops, cancellable, &failure);
  if (self->route != NULL)
    {
      describe_route (self);
      self->overlay =
        sc_route_overlay_new (sc_router_get_map (self->router), self->route, _ ("Route"));
      return TRUE;
    }

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;
  if (question->rules.mode == SC_TRAVEL_LANES)
    {
      /* Translators: %s is "There is no route from A to B". */
      self->summary = g_strdup_printf (_ ("%s along lanes."), failure->message);
      return TRUE;
    }

  if (!sc_router_find_least_range (self->router, &question->rules, question->stops,
                                   question->n_stops, &self->least_range, cancellable, error))
    return FALSE;

  self->least_range = sc_round_up_range (self->least_range);
  g_autofree char *range = format_distance (self, self->least_range);
  self->summary =
    g_strdup_printf (_ ("%s. The least range that gives one is %s."), failure->message, range);
  return TRUE;
}

static int
compare_jumps (gconstpointer a, gconstpointer b)
{
  return (int) ((const ScReached *) a)->jumps - (int) ((const ScReached *) b)->jumps;
}

static gboolean
answer_reach (ScTravelAnswer *self,
              const ScTravelQuestion *question,
              GCancellable *cancellable,
              GError **error)
{
  const ScStarMap *map = sc_router_get_map (self->router);
  guint others = sc_star_map_get_n_systems (map) - 1;

  self->reach = sc_router_find_reach (self->router, &question->rules, question->stops[0],
                                      question->max_jumps, cancellable, error);
  if (self->reach == NULL)
    return FALSE;

  g_array_sort (self->reach, compare_jumps);
  self->n_rows = self->reach->len - 1;
  self->overlay = sc_reach_overlay_new (map, self->reach);
  self->summary = g_strdup_printf (ngettext ("%s reaches %u of %u other system.",
                                             "%s reaches %u of the %u other systems.", others),
                                   get_name (self, question->stops[0]), self->n_rows, others);
  return TRUE;
}

static guint
count_stranded_groups (const ScConnectivity *connectivity)
{
  return MAX (connectivity->groups->len, 1) - 1;
}

static gboolean
answer_connectivity (ScTravelAnswer *self,
                     const ScTravelQuestion *question,
                     GCancellable *cancellable,
                     GError **error)
{
  ScConnectivity *result =
    sc_router_check_connectivity (self->router, &question->rules, cancellable, error);

  if (result == NULL)
    return FALSE;

  guint n_groups = count_stranded_groups (result), n_points = result->chokepoints->len;
  guint largest =
    result->groups->len > 0 ? g_array_index (result->groups, ScStarGroup, 0).n_systems : 0;
  g_autofree char *groups =
    n_groups == 0
      ? g_strdup (_ ("Every system can reach every other."))
      : g_strdup_printf (ngettext ("%u of %u systems are connected, and %u group is stranded.",
                                   "%u of %u systems are connected, and %u groups are stranded.",
                                   n_groups),
                         largest, result->members->len, n_groups);
  g_autofree char *points =
    n_points == 0
      ? g_strdup (_ ("There are no chokepoints."))
      : g_strdup_printf (
          ngettext ("There is %u chokepoint.", "There are %u chokepoints.", n_points), n_points);

  self->connectivity = result;
  self->n_rows = n_groups + n_points;
  self->overlay = sc_connectivity_overlay_new (sc_router_get_map (self->router), result);
  self->summary = g_strjoin (" ", groups, points, NULL);
  return TRUE;
}

ScTravelAnswer *
sc_travel_answer_new (ScRouter *router,
                      const ScTravelQuestion *question,
                      GCancellable *cancellable,
                      GError **error)
{
  static gboolean (*const answerers[]) (ScTravelAnswer *, const ScTravelQuestion *, GCancellable *,
                                        GError **) = {
    [SC_ASK_ROUTE] = answer_route,
    [SC_ASK_REACH] = answer_reach,
    [SC_ASK_CONNECTIVITY] = answer_connectivity,
  };
  g_autoptr (ScTravelAnswer) self = g_new0 (ScTravelAnswer, 1);

  self->router = sc_router_ref (router);
  return answerers[question->topic](self, question, cancellable, error) ? g_steal_pointer (&self)
                                                                        : NULL;
}

ScTravelAnswer *
sc_travel_answer_new_saved (ScRouter *router, const ScSavedRoute *route)
{
  ScTravelAnswer *self = g_new0 (ScTravelAnswer, 1);

  self->router = sc_router_ref (router);
  self->route = g_new0 (ScRoute, 1);
  self->route->systems =
    g_array_append_vals (sc_system_ids_new (), route->systems, route->n_systems);
  for (guint i = 1; i < route->n_systems; i++)
    self->route->distance += sc_star_map_get_distance (sc_router_get_map (router),
                                                       route->systems[i - 1], route->systems[i]);
  describe_route (self);
  return self;
}

void
sc_travel_answer_free (ScTravelAnswer *self)
{
  g_clear_pointer (&self->route, sc_route_free);
  g_clear_pointer (&self->reach, g_array_unref);
  g_clear_pointer (&self->connectivity, sc_connectivity_free);
  g_clear_pointer (&self->overlay, sc_star_overlay_unref);
  sc_router_unref (self->router);
  g_free (self->summary);
  g_free (self);
}

static ScTravelRow
get_leg (const ScTravelAnswer *self, guint index)
{
  const ScStarMap *map = sc_router_get_map (self->router);
  const ScSystemId *ends = &g_array_index (self->route->systems, ScSystemId, index);
  guint race = sc_star_map_get_system (map, ends[1])->race;

  return (ScTravelRow){
    g_strdup_printf ("%u. %s", index + 1, get_name (self, ends[1])),
    race != 0 ? sc_star_map_dup_race_label (map, race) : g_strdup (_ ("Unowned")),
    sc_number_display (sc_star_map_get_distance (map, ends[0], ends[1])),
    ends + 1,
    1,
  };
}

static ScTravelRow
get_reached (const ScTravelAnswer *self, guint index)
{
  const ScReached *reached = &g_array_index (self->reach, ScReached, index + 1);

  return (ScTravelRow){
    g_strdup (get_name (self, reached->id)),
    g_strdup_printf (_ ("From %s"), get_name (self, reached->from)),
    g_strdup_printf (ngettext ("%u jump", "%u jumps", reached->jumps), reached->jumps),
    &reached->id,
    1,
  };
}

static ScTravelRow
get_group (const ScTravelAnswer *self, guint index)
{
  ScStarGroup group = g_array_index (self->connectivity->groups, ScStarGroup, index + 1);
  const ScSystemId *ids = &g_array_index (self->connectivity->members, ScSystemId, group.first);
  guint others = group.n_systems - 1;

  return (ScTravelRow){
    g_strdup (get_name (self, ids[0])),
    others == 0 ? g_strdup (_ ("Stranded alone"))
                : g_strdup_printf (
                    ngettext ("Stranded with %u other", "Stranded with %u others", others), others),
    g_strdup (""),
    ids,
    group.n_systems,
  };
}

static ScTravelRow
get_chokepoint (const ScTravelAnswer *self, guint index)
{
  const ScChokepoint *point = &g_array_index (self->connectivity->chokepoints, ScChokepoint, index);

  return (ScTravelRow){
    g_strdup (get_name (self, point->id)),
    g_strdup_printf (
      ngettext ("Chokepoint for %u system", "Chokepoint for %u systems", point->n_cut_off),
      point->n_cut_off),
    g_strdup (""),
    &point->id,
    1,
  };
}

ScTravelRow
sc_travel_answer_get_row (const ScTravelAnswer *self, guint index)
{
  g_assert (index < self->n_rows);

  if (self->route != NULL)
    return get_leg (self, index);
  if (self->reach != NULL)
    return get_reached (self, index);

  guint n_groups = count_stranded_groups (self->connectivity);
  return index < n_groups ? get_group (self, index) : get_chokepoint (self, index - n_groups);
}

void
sc_travel_row_clear (ScTravelRow *self)
{
  g_free (self->title);
  g_free (self->detail);
  g_free (self->figure);
}

/* The unit is free text, so only those that we know can be given the form that goes with @count. */
static const char *
get_duration_format (const char *unit, gulong count)
{
  const struct {
    const char *one, *many, *format;
  } units[] = {
    { "Hour", "Hours", ngettext ("%s Hour", "%s Hours", count) },
    { "Day", "Days", ngettext ("%s Day", "%s Days", count) },
    { "Week", "Weeks", ngettext ("%s Week", "%s Weeks", count) },
    { "Month", "Months", ngettext ("%s Month", "%s Months", count) },
    { "Year", "Years", ngettext ("%s Year", "%s Years", count) },
    { "Turn", "Turns", ngettext ("%s Turn", "%s Turns", count) },
  };

  for (guint i = 0; i < G_N_ELEMENTS (units); i++)
    if (g_ascii_strcasecmp (unit, units[i].one) == 0 ||
        g_ascii_strcasecmp (unit, units[i].many) == 0)
      return units[i].format;
  return NULL;
}

char *
sc_travel_format_time (const ScStarMap *map, double distance, double speed)
{
  const char *unit = sc_star_map_get_settings (map)->time_unit;
  double time = distance / speed, whole = round (time);
  gboolean is_whole = whole >= 1 && whole < G_MAXINT && fabs (time - whole) < 0.005;
  g_autofree char *number = is_whole ? g_strdup_printf ("%.0f", whole) : sc_number_display (time);
  const char *format = get_duration_format (unit, is_whole ? (gulong) whole : 2);

  if (format == NULL)
    return g_strdup_printf ("%s × %s", number, unit);

  GString *text = g_string_new (format);

  g_string_replace (text, "%s", number, 1);
  return g_string_free (text, FALSE);
}
