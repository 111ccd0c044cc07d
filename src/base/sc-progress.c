#include "base/sc-progress.h"

#define STEPS 10000

struct _ScProgress {
  GCancellable parent_instance;
  int step; /* atomic */
};

G_DEFINE_FINAL_TYPE (ScProgress, sc_progress, G_TYPE_CANCELLABLE)

static void
sc_progress_class_init (ScProgressClass *klass)
{
}

static void
sc_progress_init (ScProgress *self)
{
  self->step = -1;
}

ScProgress *
sc_progress_new (void)
{
  return g_object_new (SC_TYPE_PROGRESS, NULL);
}

double
sc_progress_get_fraction (ScProgress *self)
{
  return (double) g_atomic_int_get (&self->step) / STEPS;
}

gboolean
sc_progress_report (GCancellable *cancellable, double fraction, GError **error)
{
  if (SC_IS_PROGRESS (cancellable))
    g_atomic_int_set (&SC_PROGRESS (cancellable)->step,
                      fraction > 0 ? (int) (MIN (fraction, 1) * STEPS) : 0);
  return !g_cancellable_set_error_if_cancelled (cancellable, error);
}
