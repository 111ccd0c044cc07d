#include "star/io/catalogue/sc-companions.h"

#include "star/model/sc-star-index.h"

#include <glib/gi18n.h>

/* In bytes. A distance that swallows a whole cluster should not give a field of megabytes. */
#define MAX_NAMES_LENGTH 1000

static int
compare_magnitudes (gconstpointer a, gconstpointer b)
{
  const ScMagnitude *one = a, *other = b;

  if (one->magnitude != other->magnitude)
    return one->magnitude < other->magnitude ? -1 : 1;
  return (int) one->id - (int) other->id;
}

static int
compare_points (gconstpointer a, gconstpointer b)
{
  return (int) ((const ScStarPoint *) a)->id - (int) ((const ScStarPoint *) b)->id;
}

static void
list_name (GString *names, const char *name)
{
  if (names->len < MAX_NAMES_LENGTH)
    g_string_append_printf (names, "%s%s", names->len > 0 ? "; " : "", name);
  else if (!g_str_has_suffix (names->str, "…"))
    g_string_append (names, "; …");
}

ScSystemId *
sc_merge_companions (ScStarMap *map,
                     GArray *magnitudes,
                     double distance,
                     gboolean keep_names,
                     GCancellable *cancellable)
{
  g_autoptr (ScStarMap) before = sc_star_map_copy (map);
  const ScStarIndex *index = sc_star_index_get (before);
  g_autoptr (GArray) near = g_array_new (FALSE, FALSE, sizeof (ScStarPoint));
  g_autoptr (GArray) merged = sc_system_ids_new ();
  g_autoptr (GString) names = g_string_new (NULL);
  ScSystemId *hosts = g_new (ScSystemId, sc_star_map_get_id_limit (before));

  for (ScSystemId id = 0; id < sc_star_map_get_id_limit (before); id++)
    hosts[id] = SC_NO_SYSTEM;

  g_array_sort (magnitudes, compare_magnitudes);
  for (guint turn = 0; turn < magnitudes->len && !g_cancellable_is_cancelled (cancellable); turn++)
    {
      ScSystemId id = g_array_index (magnitudes, ScMagnitude, turn).id;

      if (hosts[id] != SC_NO_SYSTEM)
        continue;

      hosts[id] = id;
      sc_star_index_within (index, sc_star_map_get_system (before, id)->position, distance, near);
      g_array_sort (near, compare_points);
      g_string_truncate (names, 0);
      for (guint i = 0; i < near->len; i++)
        {
          ScSystemId other = g_array_index (near, ScStarPoint, i).id;

          if (hosts[other] != SC_NO_SYSTEM)
            continue;
          hosts[other] = id;
          g_array_append_val (merged, other);
          list_name (names, sc_star_map_get_system (before, other)->name);
        }
      if (names->len > 0 && keep_names)
        sc_star_map_set_field (map, id, _ ("Merged Companions"), names->str);
    }

  sc_star_map_remove_systems (map, (const ScSystemId *) (gpointer) merged->data, merged->len);
  return hosts;
}
