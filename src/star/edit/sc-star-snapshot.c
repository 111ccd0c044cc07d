#include "star/edit/sc-star-snapshot.h"

#include <glib/gi18n.h>

#include "base/sc-error.h"
#include "document/sc-file.h"

typedef struct {
  ScSnapshot parent;
  ScStarFile *contents;
  GFile *backed_up;
} StarSnapshot;

static gboolean
back_up (GFile *file, GCancellable *cancellable, GError **error)
{
  if (!g_file_query_exists (file, cancellable))
    return TRUE;

  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *backup_uri = g_strconcat (uri, "~", NULL);
  g_autoptr (GFile) backup = g_file_new_for_uri (backup_uri);
  g_autoptr (GBytes) old = sc_file_read (file, SC_MAX_STAR_FILE_SIZE, cancellable, error);

  /* A link of that name may have come with the map, and must not decide where we write. */
  if (g_file_query_file_type (backup, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, cancellable) ==
      G_FILE_TYPE_SYMBOLIC_LINK)
    g_file_delete (backup, cancellable, NULL);

  return old != NULL && sc_file_save (backup, old, cancellable, error);
}

static gboolean
write_snapshot (ScSnapshot *snapshot,
                GFile *file,
                ScWritePurpose purpose,
                GCancellable *cancellable,
                GError **error)
{
  StarSnapshot *self = (StarSnapshot *) snapshot;
  ScStarFormat format = sc_star_format_for_file (file);
  gboolean is_first_save = self->backed_up == NULL || !g_file_equal (self->backed_up, file);

  if (format != SC_STAR_FORMAT_MAP && format != SC_STAR_FORMAT_STARCHART)
    return sc_fail (error, SC_ERROR_INVALID,
                    _ ("A star map is saved under a name that ends in .map or .starchart"));

  if (purpose == SC_WRITE_SAVE && format == SC_STAR_FORMAT_MAP && is_first_save &&
      !back_up (file, cancellable, error))
    return FALSE;

  return sc_star_file_save (self->contents, file, cancellable, error);
}

static void
free_snapshot (ScSnapshot *snapshot)
{
  StarSnapshot *self = (StarSnapshot *) snapshot;

  sc_star_file_free (self->contents);
  g_clear_object (&self->backed_up);
  g_free (self);
}

static const ScSnapshotType snapshot_type = { write_snapshot, free_snapshot };

ScSnapshot *
sc_star_snapshot_new (const ScStarFile *contents, GFile *backed_up)
{
  StarSnapshot *self = g_new0 (StarSnapshot, 1);

  self->parent.type = &snapshot_type;
  self->contents = sc_star_file_copy (contents);
  g_set_object (&self->backed_up, backed_up);
  return &self->parent;
}
