#include <math.h>

#include "base/sc-diagnostics.h"
#include "base/sc-error.h"
#include "base/sc-number.h"
#include "base/sc-parallel.h"
#include "base/sc-rect.h"
#include "base/sc-text.h"
#include "base/sc-vec3.h"
#include "support/sc-test.h"

static void
test_number_forms (void)
{
  static const struct {
    const char *text;
    char mark;
    double value;
  } good[] = { { "+3.5", '.', 3.5 }, { " .5 ", '.', 0.5 },    { "6.", '.', 6 },
               { "1E3", '.', 1000 }, { "-2,94", ',', -2.94 }, { "1,5e-3", ',', 0.0015 } };
  static const char *const bad[] = { "",   "-",     ".",     "nan", "inf", "0x10",
                                     "1e", "1e999", "1.2.3", "1,5", "1 2" };
  double value = 0;
  gint64 whole = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (good); i++)
    {
      g_assert_true (sc_number_parse (good[i].text, -1, good[i].mark, &value));
      g_assert_cmpfloat (value, ==, good[i].value);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++)
    g_assert_false (sc_number_parse (bad[i], -1, '.', &value));

  g_assert_true (sc_number_parse_whole ("2.0", -1, '.', &whole));
  g_assert_cmpint (whole, ==, 2);
  g_assert_false (sc_number_parse_whole ("2.5", -1, '.', &whole));
  g_assert_false (sc_number_parse_whole ("1e30", -1, '.', &whole));
}

static void
test_number_agrees_with_strtod (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int i = 0; i < 20000; i++)
    {
      g_autofree char *typed = g_strdup_printf ("%d.%0*d", g_rand_int_range (random, -99999, 99999),
                                                i % 9 + 1, g_rand_int_range (random, 0, 1000));
      double any =
        g_rand_double_range (random, -1, 1) * pow (10, g_rand_int_range (random, -30, 30));
      char buffer[SC_NUMBER_SIZE];
      double value = 0;

      g_assert_true (sc_number_parse (typed, -1, '.', &value));
      g_assert_cmpfloat (value, ==, g_ascii_strtod (typed, NULL));
      g_assert_cmpuint (strlen (sc_number_format (value, buffer)), <=, strlen (typed));
      g_assert_cmpfloat (g_ascii_strtod (buffer, NULL), ==, value);
      g_assert_cmpfloat (g_ascii_strtod (sc_number_format (any, buffer), NULL), ==, any);
    }
}

static void
test_number_display (void)
{
  g_autofree char *usual = sc_number_display (8.6);
  g_autofree char *small = sc_number_display (0.00123456);

  g_assert_cmpstr (usual, ==, "8.60");
  g_assert_cmpstr (small, ==, "0.00123");
}

static void
test_text_fold (void)
{
  g_autofree char *folded = sc_text_fold ("Épsilon ÅSTRÖM ß");

  g_assert_cmpstr (folded, ==, "epsilon astrom ss");
}

static void
test_text_decode (void)
{
  g_autoptr (GBytes) latin = g_bytes_new_static ("Sol\nV\xe9ga", 8);
  g_autoptr (GBytes) text = sc_text_decode (latin, "Windows-1252", "a.map", NULL);
  g_autoptr (GError) error = NULL;

  g_assert_cmpmem (g_bytes_get_data (text, NULL), g_bytes_get_size (text), "Sol\nVéga", 9);
  g_assert_null (sc_text_decode (latin, NULL, "a.map", &error));
  g_assert_error (error, SC_ERROR, SC_ERROR_ENCODING);
  g_assert_true (g_str_has_prefix (error->message, "a.map:2: "));
}

static void
test_text_stays_text (void)
{
  g_autofree char *name = sc_text_to_file_name ("../Ödön's <Empire>/");
  g_autoptr (GString) csv = g_string_new (NULL);

  g_assert_cmpstr (name, ==, "Ödön-s-Empire");

  sc_text_append_csv_cell (csv, "=1+1");
  sc_text_append_csv_cell (csv, "Sol");
  sc_text_append_csv_cell (csv, "a,\"b\"");
  g_assert_cmpstr (csv->str, ==, "\"'=1+1\"Sol\"a,\"\"b\"\"\"");
}

static void
test_error_outlasts_warnings (void)
{
  g_autoptr (ScDiagnostics) diagnostics = sc_diagnostics_new ();
  g_autoptr (GError) error = NULL;

  for (int i = 0; i < SC_DIAGNOSTICS_MAX + 5; i++)
    sc_diagnostics_add (diagnostics, SC_SEVERITY_WARNING, "a.map", 1, "odd");
  g_assert_true (sc_diagnostics_check (diagnostics, NULL));

  sc_diagnostics_add (diagnostics, SC_SEVERITY_ERROR, "a.map", 7, "bad");
  g_assert_false (sc_diagnostics_check (diagnostics, &error));
  g_assert_cmpstr (error->message, ==, "a.map:7: bad");
  g_assert_cmpuint (sc_diagnostics_get_length (diagnostics), ==, SC_DIAGNOSTICS_MAX + 1);
}

static void
test_geometry (void)
{
  ScRect a = { -2, -2, 4, 4 };
  ScRect b = { 1, 0, 5, 1 };

  g_assert_true (sc_rect_equal (sc_rect_intersect (a, b), (ScRect){ 1, 0, 1, 1 }));
  g_assert_true (sc_rect_equal (sc_rect_union (a, b), (ScRect){ -2, -2, 8, 4 }));
  g_assert_cmpint (sc_floor_div (-1, 16), ==, -1);
  g_assert_cmpfloat_with_epsilon (sc_vec3_length ((ScVec3){ 3e200, 4e200, 0 }) / 1e200, 5, 1e-12);
}

static void
count_call (guint index, gpointer data)
{
  g_atomic_int_inc ((int *) data + index);
}

static void
test_parallel (void)
{
  int calls[1000] = { 0 };

  sc_parallel_for (G_N_ELEMENTS (calls), count_call, calls);
  for (gsize i = 0; i < G_N_ELEMENTS (calls); i++)
    g_assert_cmpint (calls[i], ==, 1);
}

int
main (int argc, char **argv)
{
  sc_test_init (&argc, &argv);
  g_test_add_func ("/base/number/forms-people-type", test_number_forms);
  g_test_add_func ("/base/number/agrees-with-strtod", test_number_agrees_with_strtod);
  g_test_add_func ("/base/number/small-ones-show-more-digits", test_number_display);
  g_test_add_func ("/base/text/fold-drops-case-and-accents", test_text_fold);
  g_test_add_func ("/base/text/decode-names-the-line", test_text_decode);
  g_test_add_func ("/base/text/stays-text-in-names-and-csv", test_text_stays_text);
  g_test_add_func ("/base/diagnostics/error-outlasts-warnings", test_error_outlasts_warnings);
  g_test_add_func ("/base/geometry/rectangles-and-lengths", test_geometry);
  g_test_add_func ("/base/parallel/calls-each-index-once", test_parallel);
  return g_test_run ();
}
