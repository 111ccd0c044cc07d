#pragma once

#include <gtk/gtk.h>

#include "base/sc-progress.h"

/* A row with a title, a progress bar and Cancel. It appears once work has taken half a second. */
#define SC_TYPE_ACTIVITY (sc_activity_get_type ())
G_DECLARE_FINAL_TYPE (ScActivity, sc_activity, SC, ACTIVITY, GtkBox)

/* Shows the latest of the pieces of work that have started and not stopped. */
void sc_activity_start (ScActivity *self, const char *title, ScProgress *progress);
void sc_activity_stop (ScActivity *self, ScProgress *progress);

/* Cancels all of them. */
void sc_activity_cancel (ScActivity *self);

/* Runs in a worker thread, and so touches no widget and no live document. */
typedef gboolean (*ScWorkFunc) (gpointer data, GCancellable *cancellable, GError **error);

/* Runs in the main thread. @error is NULL if the work succeeded. */
typedef void (*ScDoneFunc) (gpointer data, const GError *error);

typedef struct {
  const char *title; /* such as "Exporting…" */
  ScWorkFunc work;
  ScDoneFunc done; /* optional; not called if the work was cancelled or the widget has gone */
  gpointer data;
  GDestroyNotify free; /* optional; always called, in the main thread */
} ScJob;

/* Starts @job. Returns what cancels it, which lasts until the job is freed. */
GCancellable *sc_activity_run (ScActivity *self, const ScJob *job);
