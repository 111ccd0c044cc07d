#include "star/render/sc-star-haze.h"

#include "star/render/sc-star-plane.h"

#include <string.h>

/* Cells along the longer side of the view. */
#define COARSE 64
#define FINE 200

#define DEEP_BLUE 0x0c1530

typedef struct {
  float red, green, blue;
} Light;

typedef struct {
  const ScStarFrame *frame;
  int width, height;
  double cell_width, cell_height;
  Light *cells;
} Haze;

/* The space that one owned system claims, in cells. */
typedef struct {
  float x, y, radius, weight;
  guint race;
} Claim;

static Light
to_light (guint32 colour)
{
  return (Light){ colour >> 16 & 0xff, colour >> 8 & 0xff, colour & 0xff };
}

static void
tint (Light *light, Light colour, float amount)
{
  light->red += (colour.red - light->red) * amount;
  light->green += (colour.green - light->green) * amount;
  light->blue += (colour.blue - light->blue) * amount;
}

static float
ease (float fraction)
{
  fraction = CLAMP (fraction, 0, 1);
  return fraction * fraction * (3 - 2 * fraction);
}

static void
add_depth (Haze *haze)
{
  Light blue = to_light (DEEP_BLUE);

  for (int y = 0; y < haze->height; y++)
    for (int x = 0; x < haze->width; x++)
      {
        float across = (x + 0.5f) / haze->width - 0.5f, down = (y + 0.5f) / haze->height - 0.5f;

        tint (&haze->cells[y * haze->width + x], blue,
              0.8f * ease (1 - 1.4f * sqrtf (across * across + down * down)));
      }
}

static void
add_sheen (Haze *haze, ScSphere bulk)
{
  const ScStarProjection *projection = &haze->frame->projection;
  const ScStarCamera *camera = &projection->camera;
  double extent = fmax (bulk.radius, camera->radius * 0.6) * 1.25;
  Light colour = to_light (0x3f6fd8);

  /* Nearly edge on, the plane is thinner than a cell, and would flicker. */
  float strength = 0.17f * ease (fabs (camera->pitch) * 4);

  for (int y = 0; y < haze->height; y++)
    {
      double row = (y + 0.5) * haze->cell_height;
      ScVec3 start, next;

      /* The camera never rolls, so a row of cells meets the plane in even steps. */
      if (!sc_star_projection_hit_plane (projection, haze->cell_width / 2, row, bulk.centre.z,
                                         &start) ||
          !sc_star_projection_hit_plane (projection, haze->cell_width * 1.5, row, bulk.centre.z,
                                         &next))
        continue;

      for (int x = 0; x < haze->width; x++)
        {
          ScVec3 point = sc_vec3_lerp (start, next, x);
          ScVec3 out = sc_vec3_scale (sc_vec3_subtract (point, bulk.centre), 1 / extent);
          ScVec3 away =
            sc_vec3_scale (sc_vec3_subtract (point, camera->target), 0.4 / camera->radius);

          tint (&haze->cells[y * haze->width + x], colour,
                strength * ease (1 - sc_vec3_dot (out, out)) *
                  ease (1 - sqrt (sc_vec3_dot (away, away))));
        }
    }
}

static int
compare_races (gconstpointer a, gconstpointer b)
{
  return (int) ((const Claim *) a)->race - (int) ((const Claim *) b)->race;
}

/* A claim is a little wider than the gap between neighbouring markers, so that they flow together.
 */
static GArray *
list_claims (const Haze *haze, const ScStarMap *map, const ScStarCloud *cloud, ScSphere bulk)
{
  const ScStarProjection *projection = &haze->frame->projection;
  GArray *claims = g_array_new (FALSE, FALSE, sizeof (Claim));
  double span = fmin (bulk.radius / projection->camera.radius, 1.3);
  double n_around = cloud->has_dust ? fmin (cloud->crowd, cloud->bright->len) : cloud->crowd;
  double radius =
    1.55 * span / cbrt (n_around + 220) * projection->pixels_per_radius / haze->cell_width;

  for (guint i = 0; i < cloud->bright->len; i++)
    {
      const ScBrightStar *star = &g_array_index (cloud->bright, ScBrightStar, i);
      const ScSystem *system = sc_star_map_get_system (map, star->id);
      ScScreenPoint point;

      if (system->race == 0 || !sc_star_projection_apply (projection, system->position, &point))
        continue;

      /* What is about to pass the eye would wash out the whole view. */
      float weight = star->prominence * (float) (cloud->colours[star->id] >> 24) / 255 *
                     ease (2.5 - point.scale) * sc_star_frame_get_fog (haze->frame, point.depth);
      Claim claim = { point.x / haze->cell_width - 0.5, point.y / haze->cell_height - 0.5,
                      fmax (radius * point.scale, 1.5), weight, system->race };

      if (weight > 0 &&
          sc_star_frame_contains (haze->frame, point.x, point.y, claim.radius * haze->cell_width))
        g_array_append_val (claims, claim);
    }

  g_array_sort (claims, compare_races);
  return claims;
}

/* Returns the cells that it reached. */
static ScRect
add_claim (const Haze *haze, const Claim *claim, float *field)
{
  int left = MAX (ceilf (claim->x - claim->radius), 0),
      right = MIN (floorf (claim->x + claim->radius), haze->width - 1);
  int top = MAX (ceilf (claim->y - claim->radius), 0),
      bottom = MIN (floorf (claim->y + claim->radius), haze->height - 1);
  float sharpness = 1 / (claim->radius * claim->radius);

  for (int y = top; y <= bottom; y++)
    for (int x = left; x <= right; x++)
      {
        float inside =
          1 - ((x - claim->x) * (x - claim->x) + (y - claim->y) * (y - claim->y)) * sharpness;

        inside = MAX (inside, 0);
        field[y * haze->width + x] += claim->weight * inside * inside;
      }

  return (ScRect){ left, top, MAX (right - left + 1, 0), MAX (bottom - top + 1, 0) };
}

/* A faint skin gives the volume an outline, and it thickens where the race's space is deep. */
static void
spend_field (Haze *haze, float *field, ScRect area, guint32 colour)
{
  Light light = to_light (colour);

  for (int y = area.y; y < area.y + area.height; y++)
    for (int i = y * haze->width + area.x; i < y * haze->width + area.x + area.width; i++)
      if (field[i] > 0)
        {
          tint (&haze->cells[i], light,
                0.07f * ease (field[i] * 4) + 0.2f * field[i] / (field[i] + 2.5f));
          field[i] = 0;
        }
}

static void
add_territory (Haze *haze, const ScStarMap *map, const ScStarCloud *cloud, ScSphere bulk)
{
  const ScStarLook *look = &haze->frame->look;
  const ScRace *races = sc_star_map_get_settings (map)->races;
  g_autoptr (GArray) claims = list_claims (haze, map, cloud, bulk);
  g_autofree float *field = g_new0 (float, (gsize) haze->width * haze->height);

  for (guint i = 0; i < claims->len;)
    {
      guint race = g_array_index (claims, Claim, i).race;
      ScRect area = { 0 };

      for (; i < claims->len && g_array_index (claims, Claim, i).race == race; i++)
        area = sc_rect_union (area, add_claim (haze, &g_array_index (claims, Claim, i), field));

      spend_field (haze, field, area, sc_race_get_shown_colour (&races[race], race, look->palette));
    }
}

static cairo_surface_t *
make_image (const Haze *haze)
{
  cairo_surface_t *image =
    cairo_image_surface_create (CAIRO_FORMAT_RGB24, haze->width, haze->height);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (image);

  for (int i = 0; i < haze->width * haze->height; i++)
    {
      const Light *cell = &haze->cells[i];

      pixels[i] =
        0xff000000 | (guint32) cell->red << 16 | (guint32) cell->green << 8 | (guint32) cell->blue;
    }

  cairo_surface_mark_dirty (image);
  return image;
}

cairo_surface_t *
sc_star_haze_new (const ScStarFrame *frame,
                  const ScStarMap *map,
                  const ScStarCloud *cloud,
                  ScSphere bulk)
{
  const ScStarProjection *projection = &frame->projection;
  gboolean territory = (frame->look.show & SC_STAR_SHOW_TERRITORY) != 0;
  gboolean space = frame->look.style == SC_STAR_STYLE_DARK && !frame->look.high_contrast;

  if ((!territory && !space) || projection->width < 1 || projection->height < 1)
    return NULL;

  double cell = fmax (projection->width, projection->height) / (territory ? FINE : COARSE);
  Haze haze = { frame, ceil (projection->width / cell), ceil (projection->height / cell) };
  g_autofree Light *cells = g_new (Light, (gsize) haze.width * haze.height);
  Light ground = to_light (sc_star_look_get_inks (&frame->look)->ground);

  haze.cell_width = projection->width / haze.width;
  haze.cell_height = projection->height / haze.height;
  haze.cells = cells;
  for (int i = 0; i < haze.width * haze.height; i++)
    cells[i] = ground;

  if (space)
    add_depth (&haze);
  if (space && frame->look.show & SC_STAR_SHOW_PLANE)
    add_sheen (&haze, bulk);
  if (territory)
    add_territory (&haze, map, cloud, bulk);

  return make_image (&haze);
}
