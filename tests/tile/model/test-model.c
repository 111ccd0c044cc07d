#include "support/sc-test.h"
#include "tile/model/sc-object-geometry.h"
#include "tile/model/sc-unit.h"

static const ScGrid grids[] = {
  { SC_ORIENTATION_ORTHOGONAL, 9, 7, FALSE, 16, 12 },
  { SC_ORIENTATION_ISOMETRIC, 9, 7, FALSE, 32, 16 },
  { SC_ORIENTATION_OBLIQUE, 9, 7, FALSE, 16, 16, .skew_x = 6, .skew_y = -2 },
  { SC_ORIENTATION_STAGGERED, 9, 7, FALSE, 32, 16, 0, SC_STAGGER_Y, SC_STAGGER_ODD },
  { SC_ORIENTATION_STAGGERED, 9, 7, FALSE, 32, 16, 0, SC_STAGGER_X, SC_STAGGER_EVEN },
  { SC_ORIENTATION_HEXAGONAL, 9, 7, FALSE, 28, 32, 16, SC_STAGGER_Y, SC_STAGGER_ODD },
  { SC_ORIENTATION_HEXAGONAL, 9, 7, FALSE, 28, 32, 16, SC_STAGGER_Y, SC_STAGGER_EVEN },
  { SC_ORIENTATION_HEXAGONAL, 9, 7, FALSE, 32, 28, 16, SC_STAGGER_X, SC_STAGGER_ODD },
  { SC_ORIENTATION_HEXAGONAL, 9, 7, FALSE, 32, 28, 16, SC_STAGGER_X, SC_STAGGER_EVEN },
};
static const ScGrid *const square = &grids[0], *const flat_hex = &grids[7];

static int
count_shared_corners (const ScGrid *grid, ScCell a, ScCell b)
{
  ScPoint first[SC_GRID_MAX_CORNERS], second[SC_GRID_MAX_CORNERS];
  guint count = sc_grid_get_cell_corners (grid, a, first);
  int shared = 0;

  sc_grid_get_cell_corners (grid, b, second);
  for (guint i = 0; i < count * count; i++)
    shared +=
      first[i / count].x == second[i % count].x && first[i / count].y == second[i % count].y;
  return shared;
}

static void
check_cell (const ScGrid *grid, ScCell cell)
{
  ScPoint center = sc_grid_get_cell_center (grid, cell), corners[SC_GRID_MAX_CORNERS];
  ScCell neighbours[SC_GRID_MAX_NEIGHBOURS];
  guint count = sc_grid_get_cell_corners (grid, cell, corners);

  g_assert_cmpuint (sc_grid_get_neighbours (grid, cell, neighbours), ==, count);
  for (guint i = 0; i < count; i++)
    {
      ScPoint inside = { center.x + (corners[i].x - center.x) * 0.9,
                         center.y + (corners[i].y - center.y) * 0.9 };
      ScCell picked = sc_grid_pick (grid, inside);

      g_assert_cmpmem (&picked, sizeof picked, &cell, sizeof cell);
      g_assert_true (sc_rect_contains (
        sc_grid_get_cells_in_box (grid, (ScBox){ inside.x, inside.y, 0, 0 }), cell.x, cell.y));
      g_assert_cmpint (count_shared_corners (grid, cell, neighbours[i]), ==, 2);
      g_assert_cmpint (sc_grid_get_distance (grid, cell, neighbours[i]), ==, 1);
    }
}

static void
test_outlines_picks_and_neighbours_agree (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (grids); i++)
    for (int y = -3; y <= 3; y++)
      for (int x = -3; x <= 3; x++)
        check_cell (&grids[i], (ScCell){ x, y });
}

static void
test_hex_figures (void)
{
  g_autofree char *number = sc_grid_format_cell_number (flat_hex, (ScCell){ 2, 11 });
  ScBox box = sc_grid_get_cell_box (flat_hex, (ScCell){ 3, 2 });

  g_assert_cmpstr (number, ==, "0312");
  g_assert_cmpfloat (box.x, ==, 3 * 24);
  g_assert_cmpfloat (box.y, ==, 2 * 28 + 14);
  g_assert_cmpint (sc_grid_get_distance (flat_hex, (ScCell){ 0, 0 }, (ScCell){ 4, 2 }), ==, 4);
  g_assert_cmpint (sc_grid_get_distance (flat_hex, (ScCell){ 0, 0 }, (ScCell){ 4, 5 }), ==, 7);
}

static void
test_turns_and_flips (void)
{
  g_assert_cmphex (sc_grid_turn_gid (square, 7, TRUE), ==, 0xa0000007);
  g_assert_cmphex (sc_grid_turn_gid (square, 7, FALSE), ==, 0x60000007);
  g_assert_cmphex (sc_grid_turn_gid (square, 0xa0000007, TRUE), ==, 0xc0000007);
  g_assert_cmphex (sc_grid_turn_gid (flat_hex, 7, TRUE), ==, 0x20000007);
  g_assert_cmphex (sc_grid_turn_gid (flat_hex, 0x10000007, TRUE), ==, 0xc0000007);

  /* Mirroring a hex that is turned 60 degrees leaves it turned 300. */
  g_assert_cmphex (sc_grid_flip_gid (flat_hex, 0x20000007, TRUE), ==, 0x50000007);
}

static void
test_cells_match_a_plain_array (void)
{
  enum {
    SIDE = 100,
    ORIGIN = -45
  };
  static ScGid plain[SIDE][SIDE];
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  g_autoptr (ScCells) cells = sc_cells_new ();

  for (int round = 0; round < 60; round++)
    {
      ScRect area = sc_rect_from_corners (
        g_rand_int_range (random, 0, SIDE), g_rand_int_range (random, 0, SIDE),
        g_rand_int_range (random, 0, SIDE), g_rand_int_range (random, 0, SIDE));
      ScGid gid = round % 3 == 0 ? 0 : g_rand_int (random), row[SIDE];
      g_autoptr (ScCells) before = sc_cells_copy (cells);

      sc_cells_fill (cells, (ScRect){ area.x + ORIGIN, area.y + ORIGIN, area.width, area.height },
                     gid);

      g_autoptr (ScCellPatch) patch = sc_cell_patch_new (cells, before);

      if (patch != NULL)
        {
          g_assert_false (sc_cells_equal (cells, before));
          sc_cell_patch_swap (patch, cells);
          g_assert_true (sc_cells_equal (cells, before));
          sc_cell_patch_swap (patch, cells);
        }
      for (int y = 0; y < SIDE; y++)
        {
          sc_cells_get_row (before, ORIGIN, y + ORIGIN, SIDE, row);
          g_assert_cmpmem (row, sizeof row, plain[y], sizeof row);
          for (int x = 0; x < SIDE; x++)
            plain[y][x] = sc_rect_contains (area, x, y) ? gid : plain[y][x];
          sc_cells_get_row (cells, ORIGIN, y + ORIGIN, SIDE, row);
          g_assert_cmpmem (row, sizeof row, plain[y], sizeof row);
        }
    }
}

static void
test_animation_loops_or_halts (void)
{
  g_autoptr (ScTileset) tileset = sc_tileset_new ("");
  GArray *frames = sc_tileset_ensure_tile (tileset, 0)->frames;
  gint64 next = G_MAXINT64;

  g_array_append_vals (frames, (ScFrame[]){ { 5, 100 }, { 6, 50 } }, 2);
  g_assert_cmpuint (sc_tileset_get_frame (tileset, 0, 0, NULL), ==, 5);
  g_assert_cmpuint (sc_tileset_get_frame (tileset, 0, 260, &next), ==, 6);
  g_assert_cmpint (next, ==, 300);

  g_array_append_vals (frames, &(ScFrame){ 7, 0 }, 1);
  g_assert_cmpuint (sc_tileset_get_frame (tileset, 0, 99999, NULL), ==, 7);
}

static void
test_units_stand_in_their_cell_under_caps (void)
{
  g_autoptr (ScTileset) tileset = sc_tileset_new ("");

  for (gsize i = 0; i < G_N_ELEMENTS (grids); i++)
    {
      g_autoptr (ScTileMap) map = sc_tile_map_new (&grids[i]);
      GPtrArray *units = sc_tile_map_add_layer (map, SC_LAYER_OBJECTS, "")->objects;

      g_ptr_array_add (units, sc_unit_new (map, sc_tile_map_add_tileset (map, tileset),
                                           (ScCell){ 3, 4 }, "Red", -60));

      ScCell cell = sc_object_get_cell (map, units->pdata[0]);

      g_assert_true (cell.x == 3 && cell.y == 4);
      g_assert_cmpfloat (sc_unit_get_facing (map, units->pdata[0]), ==, 300);
      g_assert_true (sc_tile_map_check_unit_caps (map, units, NULL, NULL));
      sc_properties_set_int (map->info.properties, "max-units:Red", 1);
      g_assert_false (sc_tile_map_check_unit_caps (map, units, NULL, NULL));
      g_assert_true (sc_tile_map_check_unit_caps (map, units, units, NULL));
    }
}

static void
test_cell_parse (void)
{
  ScCell cell;

  g_assert_true (sc_cell_parse (" 12, -7", &cell) && cell.x == 12 && cell.y == -7);
  g_assert_true (sc_cell_parse ("0408", &cell) && cell.x == 3 && cell.y == 7);
  g_assert_true (sc_cell_parse ("120009", &cell) && cell.x == 119 && cell.y == 8);
  g_assert_false (sc_cell_parse ("408", &cell) || sc_cell_parse ("", &cell) ||
                  sc_cell_parse ("1,2,3", &cell));
}

int
main (int argc, char **argv)
{
  sc_test_init (&argc, &argv);
  g_test_add_func ("/tile/grid/outlines-picks-and-neighbours-agree",
                   test_outlines_picks_and_neighbours_agree);
  g_test_add_func ("/tile/grid/hex-figures", test_hex_figures);
  g_test_add_func ("/tile/grid/turns-and-flips", test_turns_and_flips);
  g_test_add_func ("/tile/cells/match-a-plain-array", test_cells_match_a_plain_array);
  g_test_add_func ("/tile/tileset/animation-loops-or-halts", test_animation_loops_or_halts);
  g_test_add_func ("/tile/unit/stands-in-its-cell-under-caps",
                   test_units_stand_in_their_cell_under_caps);
  g_test_add_func ("/tile/grid/cells-as-people-type-them", test_cell_parse);
  return g_test_run ();
}
