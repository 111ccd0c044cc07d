#include "star/render/sc-star-pick.h"

/* How far outside a marker, or from a speck of dust, a click still takes it. */
#define MARKER_REACH 8.0f
#define DUST_REACH 5.0f

/* Systems overlap at a click if they miss it by at most this much more than the best does. */
#define OVERLAP 1.5f

typedef struct {
  ScSystemId id;
  float miss; /* pixels from its edge; 0 inside it */
  float depth;
  gboolean is_dust;
} Hit;

static void
hit_markers (const ScStarFrame *frame, float x, float y, GArray *hits)
{
  for (guint i = 0; i < frame->markers->len; i++)
    {
      const ScStarMarker *marker = &g_array_index (frame->markers, ScStarMarker, i);
      Hit hit = { marker->id, fmaxf (hypotf (marker->x - x, marker->y - y) - marker->radius, 0),
                  marker->depth };

      if (marker->id != SC_NO_SYSTEM && hit.miss <= MARKER_REACH)
        g_array_append_val (hits, hit);
    }
}

/* Dust is what is left when a marker is hit, so it counts as a little farther off than it is. */
static void
hit_dust (
  const ScStarCloud *cloud, const ScStarProjection *projection, float x, float y, GArray *hits)
{
  ScCloudLens lens = sc_star_cloud_get_lens (cloud, projection);

  for (guint first = 0; first < cloud->n_points; first += 4)
    {
      ScCloudQuad quad = sc_star_cloud_project (cloud, &lens, first);
      ScFloat4 squared = (quad.x - x) * (quad.x - x) + (quad.y - y) * (quad.y - y);
      ScInt4 near = quad.in_view & (squared <= DUST_REACH * DUST_REACH);

      if (G_LIKELY (!sc_int4_any (near)))
        continue;

      for (guint i = 0; i < 4; i++)
        if (near[i])
          {
            Hit hit = { first + i, sqrtf (squared[i]) + 1, quad.depth[i], TRUE };

            g_array_append_val (hits, hit);
          }
    }
}

/* The systems that overlap at a pixel. One with a marker may be listed again as dust. */
static GArray *
list_hits (const ScStarScene *scene, double x, double y)
{
  const ScStarFrame *frame = sc_star_scene_get_frame (scene);
  const ScStarCloud *cloud = sc_star_scene_get_cloud (scene);
  GArray *hits = g_array_new (FALSE, FALSE, sizeof (Hit));
  float least = G_MAXFLOAT;
  guint n_kept = 0;

  hit_markers (frame, x, y, hits);
  if (cloud->has_dust)
    hit_dust (cloud, &frame->projection, x, y, hits);

  for (guint i = 0; i < hits->len; i++)
    least = fminf (least, g_array_index (hits, Hit, i).miss);
  for (guint i = 0; i < hits->len; i++)
    if (g_array_index (hits, Hit, i).miss <= least + OVERLAP)
      g_array_index (hits, Hit, n_kept++) = g_array_index (hits, Hit, i);

  return g_array_set_size (hits, n_kept);
}

static gboolean
is_better (const Hit *a, const Hit *b)
{
  if (a->miss != b->miss)
    return a->miss < b->miss;

  return a->depth != b->depth ? a->depth < b->depth : a->id < b->id;
}

static ScSystemId
pick_label (const ScStarFrame *frame, double x, double y)
{
  for (guint i = 0; i < frame->labels->len; i++)
    {
      const ScStarLabel *label = &g_array_index (frame->labels, ScStarLabel, i);

      if (x >= label->x && x < label->x + label->text->width && y >= label->y &&
          y < label->y + label->text->height)
        return label->id;
    }

  return SC_NO_SYSTEM;
}

static gboolean
has_hit (const GArray *hits, ScSystemId id)
{
  for (guint i = 0; i < hits->len; i++)
    if (g_array_index (hits, Hit, i).id == id)
      return TRUE;

  return FALSE;
}

ScSystemId
sc_star_pick_system (const ScStarScene *scene, double x, double y, ScSystemId after)
{
  g_autoptr (GArray) hits = list_hits (scene, x, y);
  const Hit *best = NULL;
  ScSystemId first = SC_NO_SYSTEM, next = SC_NO_SYSTEM;

  /* Stepping goes by file order, which selecting cannot upset as it does the sizes of markers. */
  for (guint i = 0; i < hits->len; i++)
    {
      const Hit *hit = &g_array_index (hits, Hit, i);

      if (best == NULL || is_better (hit, best))
        best = hit;
      first = MIN (first, hit->id);
      if (hit->id > after)
        next = MIN (next, hit->id);
    }

  ScSystemId named = pick_label (sc_star_scene_get_frame (scene), x, y);
  if (best == NULL || (named != SC_NO_SYSTEM && (best->is_dust || best->miss > 2)))
    return named;

  if (has_hit (hits, after))
    return next != SC_NO_SYSTEM ? next : first;

  return best->id;
}

gboolean
sc_star_pick_finds (const ScStarScene *scene, double x, double y, ScSystemId id)
{
  g_autoptr (GArray) hits = list_hits (scene, x, y);

  return has_hit (hits, id);
}

guint
sc_star_pick_tag (const ScStarScene *scene, double x, double y)
{
  const GArray *markers = sc_star_scene_get_frame (scene)->markers;

  for (guint i = markers->len; i-- > 0;)
    {
      const ScStarMarker *marker = &g_array_index (markers, ScStarMarker, i);

      if (marker->tag != 0 && hypot (marker->x - x, marker->y - y) <= marker->radius + 2)
        return marker->tag;
    }

  return 0;
}

GArray *
sc_star_pick_area (const ScStarScene *scene, double x0, double y0, double x1, double y1)
{
  const ScStarCloud *cloud = sc_star_scene_get_cloud (scene);
  ScCloudLens lens = sc_star_cloud_get_lens (cloud, &sc_star_scene_get_frame (scene)->projection);
  float left = fmin (x0, x1), right = fmax (x0, x1), top = fmin (y0, y1), bottom = fmax (y0, y1);
  GArray *ids = sc_system_ids_new ();

  for (guint first = 0; first < cloud->n_points; first += 4)
    {
      ScCloudQuad quad = sc_star_cloud_project (cloud, &lens, first);
      ScInt4 inside =
        quad.in_view & (quad.x >= left) & (quad.x <= right) & (quad.y >= top) & (quad.y <= bottom);

      for (ScSystemId id = first; id < first + 4; id++)
        if (inside[id - first])
          g_array_append_val (ids, id);
    }

  return ids;
}
