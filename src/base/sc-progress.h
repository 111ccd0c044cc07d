#pragma once

#include <gio/gio.h>

/* A GCancellable that also carries how far the work has come. Long functions take a plain
 * GCancellable and report to it; whoever wants to show progress passes one of these and polls. */
#define SC_TYPE_PROGRESS (sc_progress_get_type ())
G_DECLARE_FINAL_TYPE (ScProgress, sc_progress, SC, PROGRESS, GCancellable)

ScProgress *sc_progress_new (void);

/* From 0 to 1, or negative while nothing has been reported. Safe in any thread. */
double sc_progress_get_fraction (ScProgress *self);

/* Notes @fraction, and fails with G_IO_ERROR_CANCELLED if the work should stop. @cancellable may
 * be NULL or any GCancellable. Safe in any thread. */
gboolean sc_progress_report (GCancellable *cancellable, double fraction, GError **error);
