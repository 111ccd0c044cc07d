#include "star/report/sc-travel-overlays.h"

#include <glib/gi18n.h>

#define ROUTE_COLOUR 0x5ff0d0
#define REACH_COLOUR 0x7fd4ff
#define STRANDED_COLOUR 0xff7a6e
#define CHOKEPOINT_COLOUR 0xffc857

/* More marks than this only hide the map, and slow every frame. */
#define MAX_MARKS 1500
#define MAX_CHOKEPOINTS_NAMED 12

static ScVec3
locate (const ScStarMap *map, ScSystemId id)
{
  return sc_star_map_get_system (map, id)->position;
}

static void
add_legs (ScStarOverlay *overlay,
          const ScStarMap *map,
          const ScSystemId *ids,
          guint n_ids,
          guint32 colour,
          double width,
          ScStroke stroke)
{
  for (guint i = 0; i < n_ids; i++)
    {
      sc_star_overlay_feature_system (overlay, ids[i], NULL);
      if (i > 0)
        sc_star_overlay_add_line (overlay, locate (map, ids[i - 1]), locate (map, ids[i]), colour,
                                  width, stroke);
    }
}

ScStarOverlay *
sc_route_overlay_new (const ScStarMap *map, const ScRoute *route, const char *name)
{
  ScStarOverlay *overlay = sc_star_overlay_new ();

  add_legs (overlay, map, &g_array_index (route->systems, ScSystemId, 0), route->systems->len,
            ROUTE_COLOUR, 2.4, SC_STROKE_ARROW);
  sc_star_overlay_add_legend (overlay, SC_SHAPE_ARROWHEAD, ROUTE_COLOUR, name);
  return overlay;
}

ScStarOverlay *
sc_saved_routes_overlay_new (const ScStarMap *map)
{
  static const guint32 colours[] = { 0xff9ad5, 0xc5f06a, 0xb9a5ff, 0xffb27a, 0x8fe3ff };
  ScStarOverlay *overlay = sc_star_overlay_new ();
  guint n_routes;
  const ScSavedRoute *routes = sc_star_map_get_routes (map, &n_routes);

  for (guint i = 0; i < n_routes; i++)
    {
      guint32 colour = colours[i % G_N_ELEMENTS (colours)];

      add_legs (overlay, map, routes[i].systems, routes[i].n_systems, colour, 1.7,
                SC_STROKE_DASHED);
      sc_star_overlay_add_legend (overlay, SC_SHAPE_ARROWHEAD, colour, routes[i].name);
    }
  return overlay;
}

/* The most jumps within which the reach still has no more than MAX_MARKS systems, at least 1. */
static guint
count_jumps_shown (const GArray *reach)
{
  guint counts[MAX_MARKS + 1] = { 0 }, total = 0, jumps = 0;

  for (guint i = 0; i < reach->len; i++)
    counts[MIN (g_array_index (reach, ScReached, i).jumps, MAX_MARKS)]++;
  while (jumps <= MAX_MARKS && (total += counts[jumps]) <= MAX_MARKS)
    jumps++;
  return MAX (jumps, 2) - 1;
}

ScStarOverlay *
sc_reach_overlay_new (const ScStarMap *map, const GArray *reach)
{
  ScStarOverlay *overlay = sc_star_overlay_new ();
  guint most = count_jumps_shown (reach);
  g_autofree char *partial = g_strdup_printf (
    ngettext ("In reach: the first %u jump", "In reach: the first %u jumps", most), most);
  guint n_shown = 0;

  for (guint i = 0; i < reach->len && n_shown < MAX_MARKS; i++)
    {
      ScReached reached = g_array_index (reach, ScReached, i);

      if (reached.jumps > most)
        continue;
      n_shown++;
      sc_star_overlay_add_ring (overlay, locate (map, reached.id), REACH_COLOUR, 8);
      if (reached.from != SC_NO_SYSTEM)
        sc_star_overlay_add_line (overlay, locate (map, reached.from), locate (map, reached.id),
                                  REACH_COLOUR, 1.3, SC_STROKE_FAINT);
    }

  sc_star_overlay_add_legend (overlay, SC_SHAPE_RING, REACH_COLOUR,
                              n_shown < reach->len ? partial : _ ("In reach"));
  return overlay;
}

ScStarOverlay *
sc_connectivity_overlay_new (const ScStarMap *map, const ScConnectivity *connectivity)
{
  ScStarOverlay *overlay = sc_star_overlay_new ();
  guint n_marks = 0;

  for (guint i = 1; i < connectivity->groups->len; i++)
    {
      ScStarGroup group = g_array_index (connectivity->groups, ScStarGroup, i);

      for (guint k = 0; k < group.n_systems && n_marks < MAX_MARKS; k++, n_marks++)
        sc_star_overlay_add_ring (
          overlay, locate (map, g_array_index (connectivity->members, ScSystemId, group.first + k)),
          STRANDED_COLOUR, 8);
    }

  for (guint i = 0; i < MIN (connectivity->chokepoints->len, MAX_MARKS); i++)
    {
      ScSystemId id = g_array_index (connectivity->chokepoints, ScChokepoint, i).id;

      sc_star_overlay_add_ring (overlay, locate (map, id), CHOKEPOINT_COLOUR, 11);
      if (i < MAX_CHOKEPOINTS_NAMED)
        sc_star_overlay_feature_system (overlay, id, NULL);
    }

  if (n_marks > 0)
    sc_star_overlay_add_legend (overlay, SC_SHAPE_RING, STRANDED_COLOUR,
                                n_marks < MAX_MARKS ? _ ("Stranded")
                                                    : _ ("Largest stranded groups"));
  if (connectivity->chokepoints->len > 0)
    sc_star_overlay_add_legend (overlay, SC_SHAPE_RING, CHOKEPOINT_COLOUR, _ ("Chokepoint"));
  return overlay;
}
