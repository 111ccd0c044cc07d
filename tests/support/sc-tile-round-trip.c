#include "sc-tile-round-trip.h"

#include "tile/io/sc-cell-decoder.h"
#include "tile/render/sc-painter.h"

/* A few bytes can declare a map that takes seconds to write, which teaches a fuzzer nothing. */
#define MAX_CELLS 65536
#define MAX_PAINTED_OVERHANG 256
#define PICTURE_SIZE 32

static gboolean
is_small (const ScTileMap *map)
{
  gboolean small = (gint64) map->info.grid.width * map->info.grid.height <= MAX_CELLS;

  for (const ScLayer *layer = map->root; layer != NULL; layer = sc_layer_next (layer))
    if (layer->cells != NULL)
      {
        ScRect area = sc_element_get_area (layer->source);

        small = small && (gint64) area.width * area.height <= MAX_CELLS;
      }
  return small;
}

static void
paint (const ScTileMap *map)
{
  cairo_surface_t *surface =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, PICTURE_SIZE, PICTURE_SIZE);
  cairo_t *cr = cairo_create (surface);

  if (sc_paint_get_damage (map, map->root, (ScRect){ 0, 0, 1, 1 }).width < MAX_PAINTED_OVERHANG)
    sc_paint_map (cr, map, &(ScPaintOptions){ .time = 1234 });
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

static void
assert_same_cells (const ScTileMap *a, const ScTileMap *b)
{
  const ScLayer *other = b->root;

  g_assert_cmpuint (sc_tile_map_count_layers (a), ==, sc_tile_map_count_layers (b));
  g_assert_cmpuint (sc_tile_map_count_objects (a), ==, sc_tile_map_count_objects (b));
  for (const ScLayer *layer = a->root; layer != NULL;
       layer = sc_layer_next (layer), other = sc_layer_next (other))
    g_assert_true (layer->kind == other->kind &&
                   (layer->cells == NULL || sc_cells_equal (layer->cells, other->cells)));
}

static GBytes *
rewrite_map (GBytes *bytes, ScTileSyntax syntax, gboolean is_input)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (ScTileMap) map = sc_tile_map_parse (bytes, NULL, NULL, NULL, &error);

  if (is_input && (map == NULL || !is_small (map)))
    return NULL;
  g_assert_no_error (error);

  GBytes *written = sc_tile_map_serialize (map, NULL, syntax, NULL, NULL);
  g_autoptr (ScTileMap) again = sc_tile_map_parse (written, NULL, NULL, NULL, &error);

  g_assert_no_error (error);
  assert_same_cells (map, again);
  if (is_input)
    paint (map);
  return written;
}

static GBytes *
rewrite_tileset (GBytes *bytes, ScTileSyntax syntax, gboolean is_input)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (ScTileset) tileset = sc_tileset_parse (bytes, NULL, NULL, NULL, &error);

  if (is_input && tileset == NULL)
    return NULL;
  g_assert_no_error (error);
  return sc_tileset_serialize (tileset, NULL, syntax, NULL);
}

static void
round_trip (const guint8 *data,
            gsize size,
            ScTileSyntax syntax,
            GBytes *(*rewrite) (GBytes *, ScTileSyntax, gboolean))
{
  /* Without a location, only such a URI could lead to a file. */
  if (size > 0 && memmem (data, size, "file:", 5) != NULL)
    return;

  g_autoptr (GBytes) input = g_bytes_new (data, size);
  g_autoptr (GBytes) first = rewrite (input, syntax, TRUE);

  if (first == NULL)
    return;

  /* The first writing may change the syntax, and with it the order of what is written. */
  g_autoptr (GBytes) second = rewrite (first, syntax, FALSE);
  g_autoptr (GBytes) third = rewrite (second, syntax, FALSE);

  g_assert_true (g_bytes_equal (second, third));
}

void
sc_test_round_trip_map (const guint8 *data, gsize size, ScTileSyntax syntax)
{
  round_trip (data, size, syntax, rewrite_map);
}

void
sc_test_round_trip_tileset (const guint8 *data, gsize size, ScTileSyntax syntax)
{
  round_trip (data, size, syntax, rewrite_tileset);
}
