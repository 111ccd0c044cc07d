#include "star/model/sc-star-cache.h"

struct _ScStarCache {
  gatomicrefcount references;
  GMutex lock;
  gpointer value;
  GDestroyNotify destroy;
};

ScStarCache *
sc_star_cache_new (void)
{
  ScStarCache *self = g_new0 (ScStarCache, 1);

  g_atomic_ref_count_init (&self->references);
  g_mutex_init (&self->lock);
  return self;
}

ScStarCache *
sc_star_cache_ref (ScStarCache *self)
{
  g_atomic_ref_count_inc (&self->references);
  return self;
}

void
sc_star_cache_unref (ScStarCache *self)
{
  if (!g_atomic_ref_count_dec (&self->references))
    return;

  if (self->value != NULL)
    self->destroy (self->value);
  g_mutex_clear (&self->lock);
  g_free (self);
}

void
sc_star_cache_reset (ScStarCache **cache)
{
  if (g_atomic_ref_count_compare (&(*cache)->references, 1) && sc_star_cache_peek (*cache) == NULL)
    return;

  sc_star_cache_unref (*cache);
  *cache = sc_star_cache_new ();
}

gconstpointer
sc_star_cache_peek (ScStarCache *self)
{
  return g_atomic_pointer_get (&self->value);
}

gconstpointer
sc_star_cache_get (ScStarCache *self,
                   const ScStarMap *map,
                   ScStarCacheBuild build,
                   GDestroyNotify destroy)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  if (self->value == NULL)
    {
      self->destroy = destroy;
      g_atomic_pointer_set (&self->value, build (map));
    }

  return self->value;
}
