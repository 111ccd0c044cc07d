#include "document/sc-versions.h"

#include <fcntl.h>
#include <unistd.h>

#include "document/sc-file.h"

#define EXTENSION ".starchart"

static GFile *
get_root (void)
{
  return g_file_new_build_filename (g_get_user_data_dir (), "starchart", "versions", NULL);
}

static GFile *
get_folder (GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *key = g_compute_checksum_for_string (G_CHECKSUM_SHA1, uri, -1);
  g_autoptr (GFile) root = get_root ();

  return g_file_get_child (root, key);
}

static void
clear_version (gpointer data)
{
  ScVersion *version = data;

  g_object_unref (version->file);
  g_date_time_unref (version->saved);
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  return g_date_time_compare (((const ScVersion *) b)->saved, ((const ScVersion *) a)->saved);
}

gboolean
sc_versions_apply_to (GFile *file)
{
  return sc_file_has_extension (file, EXTENSION);
}

gboolean
sc_versions_contain (GFile *file)
{
  g_autoptr (GFile) root = get_root ();

  return g_file_has_prefix (file, root);
}

/* A version's name is the time of its saving. */
GArray *
sc_versions_list (GFile *file)
{
  g_autoptr (GFile) folder = get_folder (file);
  g_autoptr (GDir) names = g_dir_open (g_file_peek_path (folder), 0, NULL);
  GArray *versions = g_array_new (FALSE, FALSE, sizeof (ScVersion));

  g_array_set_clear_func (versions, clear_version);
  for (const char *name; names != NULL && (name = g_dir_read_name (names)) != NULL;)
    {
      g_autoptr (GFile) child = g_file_get_child (folder, name);
      g_autofree char *stem = sc_file_get_stem (child);
      g_autoptr (GDateTime) saved = g_date_time_new_from_iso8601 (stem, NULL);

      if (saved != NULL)
        {
          ScVersion version = { g_steal_pointer (&child), g_date_time_to_local (saved) };
          g_array_append_val (versions, version);
        }
    }
  g_array_sort (versions, compare_newest_first);
  return versions;
}

static gboolean
copy_from (GOutputStream *stream, gpointer file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInputStream) source = g_file_read (file, cancellable, error);

  return source != NULL &&
         g_output_stream_splice (stream, G_INPUT_STREAM (source), G_OUTPUT_STREAM_SPLICE_NONE,
                                 cancellable, error) >= 0;
}

/* A save renames a new file over the old, so a second name for the old one keeps it without a copy.
 * One that has other names already could be changed through them. */
static gboolean
link_to (GFile *file, GFileInfo *info, GFile *version)
{
  return g_file_is_native (file) &&
         g_file_info_get_attribute_uint32 (info, G_FILE_ATTRIBUTE_UNIX_NLINK) == 1 &&
         linkat (AT_FDCWD, g_file_peek_path (file), AT_FDCWD, g_file_peek_path (version),
                 AT_SYMLINK_FOLLOW) == 0;
}

void
sc_versions_keep (GFile *file)
{
  if (!sc_versions_apply_to (file))
    return;

  g_autoptr (GFileInfo) info = g_file_query_info (file, "standard::type,time::*,unix::nlink",
                                                  G_FILE_QUERY_INFO_NONE, NULL, NULL);
  g_autoptr (GDateTime) saved = info != NULL ? g_file_info_get_modification_date_time (info) : NULL;
  if (saved == NULL || g_file_info_get_file_type (info) != G_FILE_TYPE_REGULAR)
    return;

  g_autoptr (GFile) folder = get_folder (file);
  g_autofree char *name = g_date_time_format (saved, "%Y%m%dT%H%M%S.%fZ" EXTENSION);
  g_autoptr (GFile) copy = g_file_get_child (folder, name);

  if (g_mkdir_with_parents (g_file_peek_path (folder), 0700) != 0 ||
      !(link_to (file, info, copy) || sc_file_save_with (copy, copy_from, file, NULL, NULL)))
    return;

  g_autoptr (GArray) versions = sc_versions_list (file);
  for (guint i = SC_VERSIONS_KEPT; i < versions->len; i++)
    g_file_delete (g_array_index (versions, ScVersion, i).file, NULL, NULL);
}
