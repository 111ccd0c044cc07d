#include "cli/sc-meter.h"

#include <unistd.h>

#define DELAY (500 * G_TIME_SPAN_MILLISECOND)
#define INTERVAL (100 * G_TIME_SPAN_MILLISECOND)
#define ERASE_LINE "\033[K"

struct _ScMeter {
  ScProgress *progress;
  GAsyncQueue *stop;
  GThread *thread;
};

static gpointer
show_progress (gpointer data)
{
  ScMeter *self = data;

  /* The cursor stays at the start of the line, so that the verb's own output overwrites ours. */
  for (guint64 wait = DELAY; g_async_queue_timeout_pop (self->stop, wait) == NULL; wait = INTERVAL)
    {
      double fraction = sc_progress_get_fraction (self->progress);

      if (fraction >= 0)
        g_printerr ("%3.0f%%\r", fraction * 100);
    }
  g_printerr (ERASE_LINE);
  return NULL;
}

ScMeter *
sc_meter_start (ScProgress *progress)
{
  ScMeter *self = g_new0 (ScMeter, 1);

  self->progress = progress;
  self->stop = g_async_queue_new ();
  if (isatty (STDERR_FILENO))
    self->thread = g_thread_new ("sc-meter", show_progress, self);
  return self;
}

void
sc_meter_stop (ScMeter *self)
{
  g_async_queue_push (self->stop, self);
  g_clear_pointer (&self->thread, g_thread_join);
  g_async_queue_unref (self->stop);
  g_free (self);
}
