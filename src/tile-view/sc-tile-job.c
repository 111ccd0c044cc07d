#include "tile-view/sc-tile-job.h"

#include "tile/tools/sc-rehearsal.h"

#include <glib/gi18n.h>

/* Most edits are small even on a large map, and should be done before the next key or click. */
#define PATIENCE (40 * G_TIME_SPAN_MILLISECOND)

typedef struct {
  ScTilePage *page;
  ScTileJob job;
  ScRehearsal *rehearsal;
  GError *failure;
  GAsyncQueue *ended; /* gets one item from the worker */
  gboolean is_delivered;
} Run;

static gboolean
work (gpointer data, GCancellable *cancellable, GError **error)
{
  Run *run = data;

  run->job.edit (sc_rehearsal_get_toolbox (run->rehearsal), run->job.data, &run->failure);
  g_async_queue_push (run->ended, run);
  return TRUE;
}

static gboolean
deliver (Run *run, GError **error)
{
  run->is_delivered = TRUE;
  if (run->failure != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&run->failure));
      return FALSE;
    }

  if (!sc_rehearsal_apply (run->rehearsal, error))
    return FALSE;
  if (run->job.done != NULL)
    run->job.done (run->page, run->job.data);
  return TRUE;
}

static void
on_done (gpointer data, const GError *unused)
{
  Run *run = data;
  g_autoptr (GError) error = NULL;

  if (!run->is_delivered && !deliver (run, &error))
    sc_tile_page_show_error (run->page, error);
}

static void
run_free (gpointer data)
{
  Run *run = data;

  sc_rehearsal_free (run->rehearsal);
  g_async_queue_unref (run->ended);
  g_clear_error (&run->failure);
  g_free (run->job.data);
  g_free (run);
}

gboolean
sc_tile_job_run (ScTilePage *page, const ScTileJob *job, GError **error)
{
  ScToolbox *toolbox = sc_tile_page_get_toolbox (page);

  if (!sc_rehearsal_is_needed (sc_tile_editor_get_map (sc_tile_page_get_editor (page))))
    {
      if (!job->edit (toolbox, job->data, error))
        return FALSE;
      if (job->done != NULL)
        job->done (page, job->data);
      return TRUE;
    }

  Run *run = g_new (Run, 1);

  *run = (Run){ page, *job, sc_rehearsal_new (toolbox), .ended = g_async_queue_new () };
  run->job.data = g_memdup2 (job->data, job->size);

  /* The rehearsal has taken over any drag. */
  sc_toolbox_cancel (toolbox);
  sc_activity_run (sc_page_get_activity (SC_PAGE (page)),
                   &(ScJob){ _ ("Editing the map…"), work, on_done, run, run_free });
  return g_async_queue_timeout_pop (run->ended, PATIENCE) == NULL || deliver (run, error);
}

static gboolean
call_command (ScToolbox *toolbox, gpointer edit, GError **error)
{
  return (*(ScTileEditFunc *) edit) (sc_toolbox_get_editor (toolbox), error);
}

void
sc_tile_job_run_command (ScTilePage *page, ScTileEditFunc edit)
{
  g_autoptr (GError) error = NULL;

  sc_tile_page_begin_command (page);
  sc_tile_job_run (page, &(ScTileJob){ call_command, &edit, sizeof edit }, &error);
  sc_tile_page_show_error (page, error);
}
