#include "base/sc-error.h"
#include "output/sc-output.h"
#include "output/sc-poster.h"
#include "support/sc-test.h"

#include <png.h>
#include <string.h>

/* Tall enough for several bands. */
#define WIDTH 1500
#define HEIGHT 1300

/* A gradient, then noise, then flat colour: each suits another filter. */
static guint32
pattern (guint x, guint y)
{
  if (y < 520)
    return (x * 7 / 5 & 255) << 16 | ((x * x + y) & 255) << 8 | (y & 255);
  return y < 1000 ? ((x % 37) * 2654435761U + y * 40503U) & 0xffffff : 0x204060;
}

static void
draw_pattern (cairo_t *cr, guint page, gpointer data)
{
  cairo_set_source_surface (cr, data, 0, 0);
  cairo_paint (cr);
}

static void
draw_wash (cairo_t *cr, guint page, gpointer data)
{
  cairo_set_source_rgba (cr, 1, 0, 0, 0.4);
  cairo_rectangle (cr, 1, 0, 1, 1);
  cairo_fill (cr);
}

static void
count_pages (cairo_t *cr, guint page, gpointer data)
{
  *(guint *) data |= 1U << page;
}

static void
draw_square (cairo_t *cr, guint page, gpointer data)
{
  cairo_set_source_rgb (cr, 1, 0, 0);
  cairo_rectangle (cr, 240, 32, 32, 32);
  cairo_fill (cr);
}

static guint8 *
decode_png (const ScDrawing *drawing, guint width, guint height)
{
  g_autoptr (GBytes) bytes = sc_output_encode (drawing, SC_OUTPUT_PNG, NULL, NULL);
  png_image image = { .version = PNG_IMAGE_VERSION };
  guint8 *pixels = g_malloc ((gsize) width * height * 4);

  g_assert_true (png_image_begin_read_from_memory (&image, g_bytes_get_data (bytes, NULL),
                                                   g_bytes_get_size (bytes)));
  g_assert_cmpuint (image.width, ==, width);
  g_assert_cmpuint (image.height, ==, height);
  image.format = PNG_FORMAT_RGBA;
  g_assert_true (png_image_finish_read (&image, NULL, pixels, 0, NULL));
  g_assert_cmpuint (image.warning_or_error, ==, 0);
  return pixels;
}

static void
test_png_bands (gconstpointer flags)
{
  cairo_surface_t *source = cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
  guint32 *words = (guint32 *) (gpointer) cairo_image_surface_get_data (source);
  guint wrong = 0;

  for (guint i = 0; i < WIDTH * HEIGHT; i++)
    words[i] = pattern (i % WIDTH, i / WIDTH);
  cairo_surface_mark_dirty (source);

  g_autoptr (ScDrawing) drawing =
    sc_drawing_new (WIDTH, HEIGHT, GPOINTER_TO_UINT (flags), NULL, draw_pattern, source,
                    (GDestroyNotify) cairo_surface_destroy);
  g_autofree guint8 *pixels = decode_png (drawing, WIDTH, HEIGHT);

  for (gsize i = 0; i < (gsize) WIDTH * HEIGHT; i++)
    wrong += png_get_uint_32 (pixels + 4 * i) != (words[i] << 8 | 255);
  g_assert_cmpuint (wrong, ==, 0);
}

static void
test_png_alpha (void)
{
  static const guint8 expected[] = { 0, 0, 0, 0, 255, 0, 0, 102 };
  g_autoptr (ScDrawing) drawing = sc_drawing_new (2.5, 1, 0, NULL, draw_wash, NULL, NULL);
  g_autofree guint8 *pixels = decode_png (drawing, 3, 1);

  g_assert_cmpmem (pixels, 8, expected, 8);
}

static void
test_vector_pages (void)
{
  guint drawn = 0;
  g_autoptr (ScDrawing) drawing = sc_drawing_new (30, 20, 0, "\xff", count_pages, &drawn, NULL);

  drawing->n_pages = 3;
  g_autoptr (GBytes) svg = sc_output_encode (drawing, SC_OUTPUT_SVG, NULL, NULL);
  g_assert_cmpuint (drawn, ==, 1);
  g_assert_nonnull (g_strstr_len (g_bytes_get_data (svg, NULL), (gssize) g_bytes_get_size (svg),
                                  "viewBox=\"0 0 30 20\""));

  g_autoptr (GBytes) pdf = sc_output_encode (drawing, SC_OUTPUT_PDF, NULL, NULL);
  g_assert_cmpuint (drawn, ==, 7);
  g_assert_cmpmem (g_bytes_get_data (pdf, NULL), 5, "%PDF-", 5);
}

static void
test_limits (void)
{
  static const double refused[][2] = { { 0, 5 }, { 32001, 1 }, { 1, 1e300 }, { 20000, 20000 } };

  for (guint i = 0; i < G_N_ELEMENTS (refused); i++)
    g_assert_false (sc_output_check_size (refused[i][0], refused[i][1], NULL));
  g_assert_true (sc_output_check_size (16384, 16384, NULL));
}

static void
test_cancel_keeps_file (void)
{
  g_autoptr (ScDrawing) drawing = sc_drawing_new (9, 9, 0, NULL, draw_wash, NULL, NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GFile) file = sc_test_new_file ("picture", "old");

  g_cancellable_cancel (cancellable);
  for (ScOutputFormat format = SC_OUTPUT_PNG; format <= SC_OUTPUT_PDF; format++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (sc_output_save (drawing, format, file, cancellable, &error));
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    }

  g_autofree char *contents = sc_test_read (file);
  g_assert_cmpstr (contents, ==, "old");
}

/* A4 less its margins holds 186 by 273 mm, and each further sheet adds 10 mm less. */
static void
test_poster_plan (void)
{
  static const guint cases[][4] = {
    { 186, 273, 1, 1 },
    { 273, 186, 1, 1 },
    { 187, 273, 2, 1 },
    { 362, 536, 2, 2 },
  };
  ScPosterOptions options = { SC_PAPER_A4, 1, 10 };
  g_autoptr (GError) error = NULL;
  ScPosterLayout layout;

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_assert_true (sc_poster_plan (cases[i][0], cases[i][1], &options, &layout, NULL));
      g_assert_cmpuint (layout.columns, ==, cases[i][2]);
      g_assert_cmpuint (layout.rows, ==, cases[i][3]);
    }

  g_assert_false (sc_poster_plan (1e9, 1e9, &options, &layout, &error));
  g_assert_error (error, SC_ERROR, SC_ERROR_LIMIT);
}

/* The square starts 190.5 mm along and 25.4 mm down, and the second sheet 176 mm along. */
static void
test_poster_scale (void)
{
  g_autoptr (ScDrawing) source = sc_drawing_new (448, 320, 0, "<&>", draw_square, NULL, NULL);
  g_autoptr (ScDrawing) poster =
    sc_poster_new (source, &(ScPosterOptions){ SC_PAPER_A4, 25.4 / 32, 10 }, NULL);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 600, 700);
  const guint32 *words = (gpointer) cairo_image_surface_get_data (image);
  cairo_t *cr = cairo_create (image);
  guint first = G_MAXUINT, red = 0;

  g_assert_cmpuint (poster->n_pages, ==, 2);
  cairo_scale (cr, 10 / SC_POINTS_PER_MM, 10 / SC_POINTS_PER_MM);
  sc_drawing_draw (poster, cr, 1);
  cairo_surface_flush (image);

  for (guint i = 0; i < 600 * 700; i++)
    if ((words[i] & 0xffffff) == 0xff0000)
      {
        first = MIN (first, i);
        red++;
      }
  g_assert_cmpuint (red, ==, (guint64) 254 * 254);
  g_assert_cmpuint (first % 600, ==, 120 + 145);
  g_assert_cmpuint (first / 600, ==, 120 + 254);
  cairo_destroy (cr);
  cairo_surface_destroy (image);
}

int
main (int argc, char **argv)
{
  sc_test_init (&argc, &argv);
  g_test_add_data_func ("/output/png/bands-join-with-alpha", NULL, test_png_bands);
  g_test_add_data_func ("/output/png/bands-join-opaque", GUINT_TO_POINTER (SC_DRAWING_OPAQUE),
                        test_png_bands);
  g_test_add_func ("/output/png/alpha-is-straight", test_png_alpha);
  g_test_add_func ("/output/only-pdf-has-every-page", test_vector_pages);
  g_test_add_func ("/output/size-limits", test_limits);
  g_test_add_func ("/output/cancel-keeps-the-old-file", test_cancel_keeps_file);
  g_test_add_func ("/output/poster/fewest-sheets", test_poster_plan);
  g_test_add_func ("/output/poster/cell-is-one-inch", test_poster_scale);
  return g_test_run ();
}
