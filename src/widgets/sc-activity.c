#include "widgets/sc-activity.h"

#include <glib/gi18n.h>

#include "base/sc-parallel.h"

#define DELAY (500 * G_TIME_SPAN_MILLISECOND)
#define POLL_MS 250 /* Without a GPU, each step of the bar takes a frame's time from the work. */

typedef struct {
  char *title;
  ScProgress *progress;
  gint64 start_time;
} Work;

typedef struct {
  ScJob job;
  ScProgress *progress;
  ScActivity *activity; /* weak */
} Run;

struct _ScActivity {
  GtkBox parent_instance;

  GtkLabel *title;
  GtkProgressBar *bar;
  GArray *works;
  guint poll_id;
};

G_DEFINE_FINAL_TYPE (ScActivity, sc_activity, GTK_TYPE_BOX)

static void
clear_work (gpointer data)
{
  Work *work = data;

  g_free (work->title);
  g_object_unref (work->progress);
}

static void
sc_activity_dispose (GObject *object)
{
  ScActivity *self = SC_ACTIVITY (object);

  sc_activity_cancel (self);
  g_clear_handle_id (&self->poll_id, g_source_remove);

  G_OBJECT_CLASS (sc_activity_parent_class)->dispose (object);
}

static void
sc_activity_finalize (GObject *object)
{
  g_array_unref (SC_ACTIVITY (object)->works);

  G_OBJECT_CLASS (sc_activity_parent_class)->finalize (object);
}

static void
sc_activity_class_init (ScActivityClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sc_activity_dispose;
  G_OBJECT_CLASS (klass)->finalize = sc_activity_finalize;
}

static void
sc_activity_init (ScActivity *self)
{
  GtkWidget *cancel = gtk_button_new_with_label (_ ("Cancel"));

  self->works = g_array_new (FALSE, FALSE, sizeof (Work));
  g_array_set_clear_func (self->works, clear_work);
  self->title = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL);
  self->bar =
    g_object_new (GTK_TYPE_PROGRESS_BAR, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_accessible_update_relation (GTK_ACCESSIBLE (self->bar), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                  self->title, NULL, -1);
  g_signal_connect_swapped (cancel, "clicked", G_CALLBACK (sc_activity_cancel), self);

  g_object_set (self, "spacing", 12, "visible", FALSE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "activity");
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->title));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->bar));
  gtk_box_append (GTK_BOX (self), cancel);
}

static gboolean
poll_progress (gpointer data)
{
  ScActivity *self = data;
  const Work *work = &g_array_index (self->works, Work, self->works->len - 1);
  double fraction = sc_progress_get_fraction (work->progress);

  gtk_label_set_text (self->title, work->title);
  if (fraction < 0)
    gtk_progress_bar_pulse (self->bar);
  else
    gtk_progress_bar_set_fraction (self->bar, fraction);
  if (g_get_monotonic_time () - work->start_time >= DELAY)
    gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  return G_SOURCE_CONTINUE;
}

void
sc_activity_start (ScActivity *self, const char *title, ScProgress *progress)
{
  Work work = { g_strdup (title), g_object_ref (progress), g_get_monotonic_time () };

  g_array_append_val (self->works, work);
  if (self->poll_id == 0)
    self->poll_id = g_timeout_add (POLL_MS, poll_progress, self);
}

void
sc_activity_stop (ScActivity *self, ScProgress *progress)
{
  for (guint i = self->works->len; i-- > 0;)
    if (g_array_index (self->works, Work, i).progress == progress)
      g_array_remove_index (self->works, i);

  if (self->works->len == 0 && self->poll_id != 0)
    {
      g_clear_handle_id (&self->poll_id, g_source_remove);
      gtk_progress_bar_set_fraction (self->bar, 0);
      gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
    }
}

void
sc_activity_cancel (ScActivity *self)
{
  for (guint i = 0; i < self->works->len; i++)
    g_cancellable_cancel (G_CANCELLABLE (g_array_index (self->works, Work, i).progress));
}

static void
work_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Run *run = data;
  GError *error = NULL;

  sc_parallel_give_way ();
  if (run->job.work (run->job.data, cancellable, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_work_finished (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Run *run = data;
  g_autoptr (GError) error = NULL;

  g_task_propagate_boolean (G_TASK (result), &error);
  if (run->activity != NULL)
    sc_activity_stop (run->activity, run->progress);

  if (run->job.done != NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    run->job.done (run->job.data, error);
  if (run->job.free != NULL)
    run->job.free (run->job.data);

  g_clear_weak_pointer (&run->activity);
  g_object_unref (run->progress);
}

GCancellable *
sc_activity_run (ScActivity *self, const ScJob *job)
{
  Run *run = g_new0 (Run, 1);

  run->job = *job;
  run->progress = sc_progress_new ();
  g_set_weak_pointer (&run->activity, self);
  sc_activity_start (self, job->title, run->progress);

  g_autoptr (GTask) task = g_task_new (NULL, G_CANCELLABLE (run->progress), on_work_finished, run);
  g_task_set_task_data (task, run, NULL);
  g_task_run_in_thread (task, work_in_thread);
  return G_CANCELLABLE (run->progress);
}
