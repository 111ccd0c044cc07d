#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/sc-error.h"
#include "document/sc-file.h"
#include "support/sc-test.h"

#define LARGE ((gsize) 1024 * 1024)
#define NOBODY 65534

static gboolean
save_text (GFile *file, const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return sc_file_save (file, bytes, NULL, error);
}

static void
assert_holds (GFile *file, const char *expected)
{
  g_autofree char *contents = sc_test_read (file);

  g_assert_cmpstr (contents, ==, expected);
}

static void
assert_alone_in_folder (GFile *file)
{
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autoptr (GDir) names = g_dir_open (g_file_peek_path (folder), 0, NULL);

  g_assert_nonnull (g_dir_read_name (names));
  g_assert_null (g_dir_read_name (names));
}

static void
test_keeps_link_and_mode (void)
{
  g_autoptr (GFile) real = sc_test_new_file ("maps/real.map", "old");
  g_autoptr (GFile) link = sc_test_new_file ("link.map", NULL);
  GStatBuf status;

  g_assert_no_errno (g_chmod (g_file_peek_path (real), 0664));
  g_assert_true (g_file_make_symbolic_link (link, "maps/real.map", NULL, NULL));
  g_assert_true (save_text (link, "new", NULL));

  assert_holds (real, "new");
  g_assert_true (g_file_test (g_file_peek_path (link), G_FILE_TEST_IS_SYMLINK));
  g_assert_true (sc_file_is_same (link, real));
  g_assert_no_errno (g_stat (g_file_peek_path (real), &status));
  g_assert_cmpint (status.st_mode & 0777, ==, 0664);
}

/* A limit on the size of files fails a write halfway, as a full disk does. */
static void
test_no_room (void)
{
  g_autoptr (GFile) file = sc_test_new_file ("maps/a.map", "old");
  g_autofree char *large = g_strnfill (LARGE, 'x');
  struct rlimit usual;

  signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &usual));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ LARGE / 2, usual.rlim_max }));
  gboolean saved = save_text (file, large, NULL);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &usual));

  g_assert_false (saved);
  assert_holds (file, "old");
  assert_alone_in_folder (file);
}

static gboolean
write_then_cancel (GOutputStream *stream, gpointer data, GCancellable *cancellable, GError **error)
{
  g_assert_true (g_output_stream_write_all (stream, "new", 3, NULL, NULL, NULL));
  g_cancellable_cancel (cancellable);
  return TRUE;
}

static void
test_cancelled (void)
{
  g_autoptr (GFile) file = sc_test_new_file ("maps/a.map", "old");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_assert_false (sc_file_save_with (file, write_then_cancel, NULL, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  assert_holds (file, "old");
  assert_alone_in_folder (file);
}

static gboolean
write_then_die (GOutputStream *stream, gpointer large, GCancellable *cancellable, GError **error)
{
  g_output_stream_write_all (stream, large, LARGE, NULL, NULL, NULL);
  return raise (SIGKILL);
}

static void
test_killed (void)
{
  g_autoptr (GFile) file = sc_test_new_file ("a.map", "old");
  g_autofree char *large = g_strnfill (LARGE, 'x');
  pid_t child = fork ();
  int status = 0;

  if (child == 0)
    _exit (sc_file_save_with (file, write_then_die, large, NULL, NULL));

  g_assert_cmpint (waitpid (child, &status, 0), ==, child);
  g_assert_true (WIFSIGNALED (status));
  assert_holds (file, "old");
}

static void
test_read_only_folder (void)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autoptr (GFile) file = g_file_new_build_filename (folder, "a.map", NULL);
  g_autoptr (GError) error = NULL;
  uid_t user = geteuid ();

  g_assert_true (save_text (file, "old", NULL));
  g_assert_no_errno (g_chmod (g_file_peek_path (file), 0666));
  g_assert_no_errno (g_chmod (folder, 0555));

  /* No folder is read-only to root. */
  g_assert_no_errno (seteuid (user == 0 ? NOBODY : user));
  g_assert_false (save_text (file, "new", &error));
  g_assert_no_errno (seteuid (user));
  g_assert_no_errno (g_chmod (folder, 0755));

  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED);
  assert_holds (file, "old");
  g_assert_true (g_file_delete (file, NULL, NULL));
  g_assert_no_errno (g_rmdir (folder));
}

static void
test_vanished_folder (void)
{
  g_autoptr (GFile) home = sc_test_new_file ("home", NULL);
  g_autoptr (GFile) file = g_file_resolve_relative_path (home, "gone/a.map");
  g_autoptr (GError) error = NULL;

  g_assert_false (save_text (file, "new", &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
  g_assert_nonnull (strstr (error->message, "gone/a.map"));
}

static void
test_pipe (void)
{
  g_autoptr (GFile) pipe = sc_test_new_file ("pipe.map", NULL);
  g_autoptr (GError) error = NULL;

  g_assert_no_errno (mkfifo (g_file_peek_path (pipe), 0600));
  g_assert_null (sc_file_read (pipe, LARGE, NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE);
  g_assert_false (save_text (pipe, "new", NULL));
}

static void
test_read_limit (void)
{
  g_autoptr (GFile) file = sc_test_new_file ("a.map", "12345");
  g_autoptr (GBytes) within = sc_file_read (file, 5, NULL, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_cmpstr (g_bytes_get_data (within, NULL), ==, "12345");
  g_assert_null (sc_file_read (file, 4, NULL, &error));
  g_assert_error (error, SC_ERROR, SC_ERROR_LIMIT);
}

static void
assert_place (const char *folder, const char *path, const char *expected)
{
  g_autoptr (GFile) file = g_file_new_build_filename (folder, path, NULL);
  g_autofree char *place = sc_file_get_place (file);

  g_assert_cmpstr (place, ==, expected);
}

static void
test_place (void)
{
  assert_place (g_get_home_dir (), "a.map", "Home Folder");
  assert_place (g_get_home_dir (), "Club/Maps/a.map", "~/Club/Maps");
  assert_place ("/srv/club", "a.map", "/srv/club");
}

int
main (int argc, char **argv)
{
  sc_test_init (&argc, &argv);
  g_test_add_func ("/file/save/keeps-link-and-mode", test_keeps_link_and_mode);
  g_test_add_func ("/file/save/no-room-keeps-old", test_no_room);
  g_test_add_func ("/file/save/cancelled-keeps-old", test_cancelled);
  g_test_add_func ("/file/save/killed-keeps-old", test_killed);
  g_test_add_func ("/file/save/read-only-folder-keeps-old", test_read_only_folder);
  g_test_add_func ("/file/save/vanished-folder-is-named", test_vanished_folder);
  g_test_add_func ("/file/pipe-is-refused", test_pipe);
  g_test_add_func ("/file/read/limit", test_read_limit);
  g_test_add_func ("/file/place-shortens-home", test_place);
  return g_test_run ();
}
