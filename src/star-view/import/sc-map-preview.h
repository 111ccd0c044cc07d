/* The map that a dialog's settings would give: made in the background, shown as a picture, and
 * opened when the dialog is accepted. It must lie in an ScDialog, whose error line, progress bar
 * and accept button it runs.
 *
 * Signal: void finished (ScMapPreview *, const ScStarMap *, ScDiagnostics *, gpointer). The map is
 * NULL if it could not be made. */

#pragma once

#include "base/sc-diagnostics.h"
#include "star/model/sc-star-map.h"
#include "widgets/sc-dialog.h"

#define SC_TYPE_MAP_PREVIEW (sc_map_preview_get_type ())
G_DECLARE_FINAL_TYPE (ScMapPreview, sc_map_preview, SC, MAP_PREVIEW, GtkBox)

/* Runs in a worker thread. */
typedef ScStarMap *(*ScMakeMapFunc) (gpointer data,
                                     ScDiagnostics *diagnostics,
                                     GCancellable *cancellable,
                                     GError **error);

/* Replaces the map. @data is a block from g_atomic_rc_box_alloc(), which this takes; @clear, if not
 * NULL, releases what it holds. */
void
sc_map_preview_make (ScMapPreview *self, ScMakeMapFunc make, gpointer data, GDestroyNotify clear);

/* For the dialog's accept function. Opens the map in a new tab called @name and returns TRUE or, if
 * the map is not ready, returns FALSE and accepts the dialog again once it is. */
gboolean sc_map_preview_open (ScMapPreview *self, const char *name);
