#pragma once

#include <gio/gio.h>

typedef struct _ScSnapshot ScSnapshot;

typedef enum {
  SC_WRITE_SAVE,  /* the user's own file */
  SC_WRITE_DRAFT, /* a private copy, to be loaded after a crash: no backups or art beside it */
} ScWritePurpose;

typedef struct {
  /* Writes in the format that @file's extension names, through sc_file_save(). It runs in a worker
   * thread while the document is edited, and may note in @self what the document's saved() needs.
   * An extension that it does not know is an error. */
  gboolean (*write) (ScSnapshot *self,
                     GFile *file,
                     ScWritePurpose purpose,
                     GCancellable *cancellable,
                     GError **error);

  /* Frees the snapshot, itself included. It runs in the main thread. */
  void (*free) (ScSnapshot *self);
} ScSnapshotType;

/* A document's contents at one moment. This is the first member of every snapshot. */
struct _ScSnapshot {
  const ScSnapshotType *type;
};
