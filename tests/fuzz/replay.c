/* Stands in for libFuzzer: runs a target once on each file of cases/NAME. */

#include <glib.h>

#include "fuzz.h"

static void
replay (gconstpointer path)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *contents = NULL;
  gsize size = 0;

  g_file_get_contents (path, &contents, &size, &error);
  g_assert_no_error (error);
  g_assert_cmpint (LLVMFuzzerTestOneInput ((const uint8_t *) contents, size), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_assert_cmpint (argc, ==, 2);

  g_autoptr (GError) error = NULL;
  g_autofree char *folder = g_test_build_filename (G_TEST_DIST, "fuzz", "cases", argv[1], NULL);
  g_autoptr (GDir) cases = g_dir_open (folder, 0, &error);
  g_assert_no_error (error);

  for (const char *name; (name = g_dir_read_name (cases)) != NULL;)
    {
      g_autofree char *test = g_strdup_printf ("/fuzz/%s/%s", argv[1], name);
      g_test_add_data_func_full (test, g_build_filename (folder, name, NULL), replay, g_free);
    }
  return g_test_run ();
}
