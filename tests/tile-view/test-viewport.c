#include "support/sc-test.h"

#include "tile-view/canvas/sc-chunk-cache.h"
#include "tile-view/canvas/sc-viewport.h"

static ScViewport
make_viewport (void)
{
  return (ScViewport){ .zoom = 1, .width = 800, .height = 600, .content = { 0, 0, 4000, 3000 } };
}

static void
test_zoom_keeps_the_point_under_the_pointer (void)
{
  ScViewport view = make_viewport ();

  sc_viewport_scroll_to (&view, 1000, 500);
  sc_viewport_zoom_about (&view, 4, (ScPoint){ 200, 100 });

  ScPoint pixel = sc_viewport_to_map (&view, (ScPoint){ 200, 100 });
  g_assert_cmpfloat (pixel.x, ==, 1200);
  g_assert_cmpfloat (pixel.y, ==, 600);
}

static void
test_zoom_reaches_from_the_whole_map_to_3200_percent (void)
{
  ScViewport view = make_viewport ();

  view.content = (ScRect){ 0, 0, 65536, 65536 };
  sc_viewport_zoom_about (&view, 1000, (ScPoint){ 0 });
  g_assert_cmpfloat (view.zoom, ==, 32);
  sc_viewport_zoom_about (&view, 0, (ScPoint){ 0 });
  g_assert_cmpfloat (view.zoom, >, 0);
  g_assert_cmpfloat (view.zoom * 65536, <, 600);
}

static void
test_zoom_steps_are_round (void)
{
  g_assert_cmpfloat (sc_viewport_step_zoom (1, 1), ==, 1.5);
  g_assert_cmpfloat (sc_viewport_step_zoom (1, 2), ==, 2);
  g_assert_cmpfloat (sc_viewport_step_zoom (1, -1), ==, 0.75);
  g_assert_cmpfloat (sc_viewport_step_zoom (0.375, -1), ==, 0.25);
  g_assert_cmpfloat (sc_viewport_step_zoom (2.37, 1), ==, 3);
  g_assert_cmpfloat (sc_viewport_step_zoom (2.37, -1), ==, 2);
}

static void
test_scrolling_stops_with_a_corner_in_the_middle (void)
{
  ScViewport view = make_viewport ();

  sc_viewport_scroll_to (&view, -1e6, 1e6);
  g_assert_cmpfloat (view.x, ==, -400);
  g_assert_cmpfloat (view.y, ==, 2700);
}

static void
test_reveal_scrolls_only_when_it_must (void)
{
  ScViewport view = make_viewport ();

  sc_viewport_reveal (&view, (ScRect){ 400, 300, 16, 16 });
  g_assert_cmpfloat (view.x, ==, 0);
  g_assert_cmpfloat (view.y, ==, 0);

  sc_viewport_reveal (&view, (ScRect){ 1000, 300, 16, 16 });
  g_assert_cmpfloat (view.x, >=, 1016 - 800);
  g_assert_cmpfloat (view.x, <, 300);
  g_assert_cmpfloat (view.y, ==, 0);
}

static gint64
count_drawing (cairo_t *cr, gpointer user_data)
{
  g_atomic_int_inc ((int *) user_data);
  return SC_CHUNK_FOREVER;
}

/* Returns how many chunks had to be drawn to show @view whole. */
static int
show (ScChunkCache *cache, const ScViewport *view, int *count)
{
  *count = 0;
  while (sc_chunk_cache_update (cache, view, 1) != SC_CHUNK_FOREVER)
    continue;
  return *count;
}

static void
test_only_new_and_changed_chunks_are_drawn (void)
{
  ScViewport view = make_viewport ();
  int count;
  g_autoptr (ScChunkCache) cache = sc_chunk_cache_new (count_drawing, &count);

  /* 800 by 600 pixels take 4 by 3 chunks of 256. */
  g_assert_cmpint (show (cache, &view, &count), ==, 12);
  g_assert_cmpint (show (cache, &view, &count), ==, 0);

  sc_viewport_scroll_to (&view, 256, 0);
  g_assert_cmpint (show (cache, &view, &count), ==, 3);

  sc_chunk_cache_invalidate (cache, (ScRect){ 600, 300, 16, 16 });
  g_assert_cmpint (show (cache, &view, &count), ==, 1);

  sc_chunk_cache_invalidate_all (cache);
  g_assert_cmpint (show (cache, &view, &count), ==, 12);
}

int
main (int argc, char **argv)
{
  sc_test_init (&argc, &argv);
  gtk_init ();

  g_test_add_func ("/tile-view/zoom/keeps-the-point-under-the-pointer",
                   test_zoom_keeps_the_point_under_the_pointer);
  g_test_add_func ("/tile-view/zoom/reaches-from-the-whole-map-to-3200-percent",
                   test_zoom_reaches_from_the_whole_map_to_3200_percent);
  g_test_add_func ("/tile-view/zoom/steps-are-round", test_zoom_steps_are_round);
  g_test_add_func ("/tile-view/scroll/stops-with-a-corner-in-the-middle",
                   test_scrolling_stops_with_a_corner_in_the_middle);
  g_test_add_func ("/tile-view/scroll/reveal-only-when-it-must",
                   test_reveal_scrolls_only_when_it_must);
  g_test_add_func ("/tile-view/chunks/only-new-and-changed-are-drawn",
                   test_only_new_and_changed_chunks_are_drawn);
  return g_test_run ();
}
