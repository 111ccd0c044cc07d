#include "tile-view/canvas/sc-chunk-cache.h"

#include "base/sc-parallel.h"
#include "tile-view/canvas/sc-bitmap.h"

#include <math.h>

#define CHUNK_SIZE 256 /* device pixels */
#define KEPT_MARGIN 2  /* chunks kept on each side of the view */
#define MIN_TIME_LIMIT (50 * G_TIME_SPAN_MILLISECOND)
#define MAX_TIME_LIMIT (500 * G_TIME_SPAN_MILLISECOND)

typedef struct {
  gint64 column, row;
  GdkTexture *texture; /* NULL until first drawn */
  gint64 drawn_at;
  gint64 good_until;
} Chunk;

/* The chunks of one zoom. */
typedef struct {
  double scale; /* device pixels to a map pixel */
  GHashTable *chunks;
} Level;

typedef struct {
  gint64 left, top, right, bottom; /* right and bottom are included */
} ChunkRange;

struct _ScChunkCache {
  ScChunkDrawFunc draw;
  gpointer user_data;
  Level current;
  Level stand_in; /* the last complete zoom, shown stretched until the current one is drawn */
  ChunkRange view;
  gboolean complete;
  gint64 broke_off_at; /* when the last update ran out of time, or 0 if it did not */
};

typedef struct {
  ScChunkCache *cache;
  Chunk **chunks;
  gint64 deadline;
} Batch;

static guint
chunk_hash (gconstpointer data)
{
  const Chunk *chunk = data;

  return (guint) chunk->column * 1021u + (guint) chunk->row;
}

static gboolean
chunk_equal (gconstpointer a, gconstpointer b)
{
  const Chunk *first = a, *second = b;

  return first->column == second->column && first->row == second->row;
}

static void
chunk_free (gpointer data)
{
  Chunk *chunk = data;

  g_clear_object (&chunk->texture);
  g_free (chunk);
}

ScChunkCache *
sc_chunk_cache_new (ScChunkDrawFunc draw, gpointer user_data)
{
  ScChunkCache *self = g_new0 (ScChunkCache, 1);

  self->draw = draw;
  self->user_data = user_data;
  self->current.chunks = g_hash_table_new_full (chunk_hash, chunk_equal, chunk_free, NULL);
  self->stand_in.chunks = g_hash_table_new_full (chunk_hash, chunk_equal, chunk_free, NULL);
  return self;
}

void
sc_chunk_cache_free (ScChunkCache *self)
{
  g_hash_table_unref (self->current.chunks);
  g_hash_table_unref (self->stand_in.chunks);
  g_free (self);
}

void
sc_chunk_cache_clear (ScChunkCache *self)
{
  g_hash_table_remove_all (self->current.chunks);
  g_hash_table_remove_all (self->stand_in.chunks);
  self->complete = FALSE;
}

static gint64
to_chunk (double device)
{
  return (gint64) floor (device / CHUNK_SIZE);
}

/* A device pixel wider than @area, since edges are rounded to whole ones. */
static ChunkRange
get_area_range (ScRect area, double scale)
{
  return (ChunkRange){
    to_chunk (area.x * scale - 1),
    to_chunk (area.y * scale - 1),
    to_chunk (((double) area.x + area.width) * scale + 1),
    to_chunk (((double) area.y + area.height) * scale + 1),
  };
}

static gboolean
range_contains (ChunkRange range, const Chunk *chunk)
{
  return chunk->column >= range.left && chunk->column <= range.right && chunk->row >= range.top &&
         chunk->row <= range.bottom;
}

static void
invalidate_range (ScChunkCache *self, ChunkRange range)
{
  GHashTableIter iter;
  Chunk *chunk;

  g_hash_table_iter_init (&iter, self->current.chunks);
  while (g_hash_table_iter_next (&iter, (gpointer *) &chunk, NULL))
    if (range_contains (range, chunk))
      chunk->good_until = 0;
}

void
sc_chunk_cache_invalidate (ScChunkCache *self, ScRect area)
{
  invalidate_range (self, get_area_range (area, self->current.scale));
}

void
sc_chunk_cache_invalidate_all (ScChunkCache *self)
{
  invalidate_range (self, (ChunkRange){ G_MININT64, G_MININT64, G_MAXINT64, G_MAXINT64 });
}

static void
set_scale (ScChunkCache *self, double scale)
{
  if (scale == self->current.scale)
    return;

  if (self->complete)
    {
      Level spare = self->stand_in;

      self->stand_in = self->current;
      self->current = spare;
    }

  g_hash_table_remove_all (self->current.chunks);
  self->current.scale = scale;
}

static gboolean
is_far (gpointer key, gpointer value, gpointer user_data)
{
  const ChunkRange *view = user_data;
  ChunkRange kept = { view->left - KEPT_MARGIN, view->top - KEPT_MARGIN, view->right + KEPT_MARGIN,
                      view->bottom + KEPT_MARGIN };

  return !range_contains (kept, key);
}

/* Returns the chunks of @range, first making blank ones for those that are new. */
static GPtrArray *
list_chunks (ScChunkCache *self, ChunkRange range)
{
  GPtrArray *chunks = g_ptr_array_new ();

  for (gint64 row = range.top; row <= range.bottom; row++)
    for (gint64 column = range.left; column <= range.right; column++)
      {
        Chunk key = { .column = column, .row = row };
        Chunk *chunk = g_hash_table_lookup (self->current.chunks, &key);

        if (chunk == NULL)
          {
            chunk = g_memdup2 (&key, sizeof key);
            g_hash_table_add (self->current.chunks, chunk);
          }
        g_ptr_array_add (chunks, chunk);
      }

  return chunks;
}

static void
draw_chunk (ScChunkCache *self, Chunk *chunk)
{
  double scale = self->current.scale;
  cairo_t *cr = sc_bitmap_begin ((ScRect){ 0, 0, CHUNK_SIZE, CHUNK_SIZE }, 1);

  cairo_translate (cr, (double) -chunk->column * CHUNK_SIZE, (double) -chunk->row * CHUNK_SIZE);
  cairo_scale (cr, scale, scale);
  chunk->good_until = self->draw (cr, self->user_data);

  g_clear_object (&chunk->texture);
  chunk->texture = sc_bitmap_finish (cr);
  chunk->drawn_at = g_get_monotonic_time ();
}

static void
draw_batch_item (guint index, gpointer data)
{
  const Batch *batch = data;
  Chunk *chunk = batch->chunks[index];

  if (index == 0 || g_get_monotonic_time () < batch->deadline)
    draw_chunk (batch->cache, chunk);
}

static int
compare_age (gconstpointer a, gconstpointer b)
{
  const Chunk *first = *(Chunk *const *) a, *second = *(Chunk *const *) b;

  return (first->drawn_at > second->drawn_at) - (first->drawn_at < second->drawn_at);
}

/* The oldest go first, so that all get their turn when there is never time for all of them. */
static void
draw_stale_chunks (ScChunkCache *self, const GPtrArray *chunks)
{
  g_autoptr (GPtrArray) stale = g_ptr_array_new ();
  gint64 now = g_get_monotonic_time ();

  for (guint i = 0; i < chunks->len; i++)
    {
      Chunk *chunk = g_ptr_array_index (chunks, i);

      if (chunk->good_until <= now)
        g_ptr_array_add (stale, chunk);
    }

  /* Where a frame is slow anyway, a short limit would only multiply the frames to wait for. */
  gint64 pause = self->broke_off_at != 0 ? now - self->broke_off_at : 0;
  gint64 deadline = now + CLAMP (pause, MIN_TIME_LIMIT, MAX_TIME_LIMIT);

  g_ptr_array_sort (stale, compare_age);
  sc_parallel_for (stale->len, draw_batch_item,
                   &(Batch){ self, (Chunk **) stale->pdata, deadline });

  now = g_get_monotonic_time ();
  self->broke_off_at = now >= deadline ? now : 0;
}

static graphene_rect_t
get_chunk_bounds (const Chunk *chunk, double scale, const ScViewport *viewport)
{
  double size = CHUNK_SIZE * (viewport->zoom / scale);

  return GRAPHENE_RECT_INIT ((double) chunk->column * size - viewport->x,
                             (double) chunk->row * size - viewport->y, size, size);
}

/* Covers the place of a chunk that is yet to be drawn with the same place at the last zoom. */
static void
append_stand_in (ScChunkCache *self,
                 GtkSnapshot *snapshot,
                 const ScViewport *viewport,
                 const graphene_rect_t *gap)
{
  GHashTableIter iter;
  Chunk *chunk;

  gtk_snapshot_push_clip (snapshot, gap);
  g_hash_table_iter_init (&iter, self->stand_in.chunks);
  while (g_hash_table_iter_next (&iter, (gpointer *) &chunk, NULL))
    {
      graphene_rect_t bounds = get_chunk_bounds (chunk, self->stand_in.scale, viewport);

      if (chunk->texture != NULL && graphene_rect_intersection (&bounds, gap, NULL))
        gtk_snapshot_append_texture (snapshot, chunk->texture, &bounds);
    }
  gtk_snapshot_pop (snapshot);
}

static ChunkRange
get_view_range (const ScViewport *viewport, int scale_factor)
{
  return (ChunkRange){
    to_chunk (viewport->x * scale_factor),
    to_chunk (viewport->y * scale_factor),
    to_chunk ((viewport->x + viewport->width) * scale_factor - 1),
    to_chunk ((viewport->y + viewport->height) * scale_factor - 1),
  };
}

gint64
sc_chunk_cache_update (ScChunkCache *self, const ScViewport *viewport, int scale_factor)
{
  gint64 next = SC_CHUNK_FOREVER;

  self->view = get_view_range (viewport, scale_factor);
  set_scale (self, viewport->zoom * scale_factor);
  g_hash_table_foreach_remove (self->current.chunks, is_far, &self->view);

  g_autoptr (GPtrArray) chunks = list_chunks (self, self->view);
  draw_stale_chunks (self, chunks);

  self->complete = TRUE;
  for (guint i = 0; i < chunks->len; i++)
    {
      const Chunk *chunk = g_ptr_array_index (chunks, i);

      self->complete &= chunk->texture != NULL;
      next = MIN (next, chunk->good_until);
    }

  if (self->complete)
    g_hash_table_remove_all (self->stand_in.chunks);
  return next;
}

void
sc_chunk_cache_snapshot (ScChunkCache *self, GtkSnapshot *snapshot, const ScViewport *viewport)
{
  g_autoptr (GPtrArray) chunks = list_chunks (self, self->view);

  for (guint i = 0; i < chunks->len; i++)
    {
      const Chunk *chunk = g_ptr_array_index (chunks, i);
      graphene_rect_t bounds = get_chunk_bounds (chunk, self->current.scale, viewport);

      if (chunk->texture != NULL)
        gtk_snapshot_append_texture (snapshot, chunk->texture, &bounds);
      else
        append_stand_in (self, snapshot, viewport, &bounds);
    }
}
