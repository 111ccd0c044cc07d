#include "star-view/sc-preview.h"

#include <math.h>

#define LOCK_KEY "sc-preview-lock"

/* Not all work stops at once when cancelled. So each job waits for those that it replaces, and a
 * drag on a huge map keeps one core busy instead of piling up threads. */
typedef struct {
  ScJob job;
  GMutex *lock; /* counted by reference */
} Turn;

static void
unref_lock (gpointer lock)
{
  g_atomic_rc_box_release_full (lock, (GDestroyNotify) g_mutex_clear);
}

static gboolean
work_in_turn (gpointer data, GCancellable *cancellable, GError **error)
{
  const Turn *turn = data;

  g_mutex_lock (turn->lock);
  gboolean done = !g_cancellable_set_error_if_cancelled (cancellable, error) &&
                  turn->job.work (turn->job.data, cancellable, error);
  g_mutex_unlock (turn->lock);
  return done;
}

static void
on_turn_done (gpointer data, const GError *error)
{
  const Turn *turn = data;

  turn->job.done (turn->job.data, error);
}

static void
turn_free (gpointer data)
{
  Turn *turn = data;

  turn->job.free (turn->job.data);
  unref_lock (turn->lock);
  g_free (turn);
}

void
sc_preview_restart (ScActivity *activity, GCancellable **running, const ScJob *job)
{
  g_autoptr (GCancellable) replaced = g_steal_pointer (running);

  g_cancellable_cancel (replaced);
  if (job == NULL)
    return;

  Turn *turn = g_new (Turn, 1);
  turn->job = *job;
  if (replaced != NULL)
    turn->lock = g_atomic_rc_box_acquire (g_object_get_data (G_OBJECT (replaced), LOCK_KEY));
  else
    g_mutex_init (turn->lock = g_atomic_rc_box_new (GMutex));

  *running = g_object_ref (sc_activity_run (
    activity, &(ScJob){ job->title, work_in_turn, on_turn_done, turn, turn_free }));
  g_object_set_data_full (G_OBJECT (*running), LOCK_KEY, g_atomic_rc_box_acquire (turn->lock),
                          unref_lock);
}

GdkTexture *
sc_preview_render (const ScDrawing *drawing, int side)
{
  double scale = side / MAX (drawing->width, drawing->height);
  int width = MAX ((int) lround (drawing->width * scale), 1);
  int height = MAX ((int) lround (drawing->height * scale), 1);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  gsize stride = (gsize) cairo_image_surface_get_stride (image);
  cairo_t *cr = cairo_create (image);

  sc_drawing_draw_fitted (drawing, cr, 0, width, height);
  cairo_destroy (cr);
  cairo_surface_flush (image);

  g_autoptr (GBytes) pixels =
    g_bytes_new_with_free_func (cairo_image_surface_get_data (image), stride * (gsize) height,
                                (GDestroyNotify) cairo_surface_destroy, image);
  return gdk_memory_texture_new (width, height, GDK_MEMORY_DEFAULT, pixels, stride);
}

void
sc_preview_follow (gpointer control, GCallback changed, gpointer data)
{
  const char *signal = "changed";

  if (GTK_IS_DROP_DOWN (control))
    signal = "notify::selected";
  else if (GTK_IS_CHECK_BUTTON (control))
    signal = "toggled";
  else if (GTK_IS_SPIN_BUTTON (control))
    signal = "value-changed";
  g_signal_connect_swapped (control, signal, changed, data);
}
