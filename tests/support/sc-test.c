#include "support/sc-test.h"

#include <locale.h>

void
sc_test_init (int *argc, char ***argv)
{
  setlocale (LC_ALL, "");
  /* Images are recognised through the system's MIME database, which the private folders would hide.
   */
  g_content_type_get_mime_dirs ();
  g_test_init (argc, argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
}

GFile *
sc_test_get_data (const char *path)
{
  const char *folder = g_getenv ("STARCHART_TEST_DATA");

  if (folder == NULL)
    {
      g_test_skip ("STARCHART_TEST_DATA is not set");
      return NULL;
    }
  return g_file_new_build_filename (folder, path, NULL);
}

GFile *
sc_test_get_fixture (const char *path)
{
  return g_file_new_for_path (g_test_get_filename (G_TEST_DIST, path, NULL));
}

GFile *
sc_test_new_file (const char *path, const char *contents)
{
  g_autofree char *full_path = g_build_filename (g_get_home_dir (), path, NULL);
  g_autofree char *folder = g_path_get_dirname (full_path);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  if (contents != NULL)
    g_assert_true (g_file_set_contents (full_path, contents, -1, NULL));
  return g_file_new_for_path (full_path);
}

char *
sc_test_read (GFile *file)
{
  g_autoptr (GError) error = NULL;
  char *contents = NULL;

  g_file_load_contents (file, NULL, &contents, NULL, NULL, &error);
  g_assert_no_error (error);
  return contents;
}
