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
  cairo_surface_t *image; /* NULL until first drawn */
  GskRenderNode *node;    /* shows the image */
  ScRect damage;          /* the pixels that are out of date */
  gint64 drawn_at;
  gint64 good_until; /* when all of it goes out of date */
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
  int scale_factor;
  gboolean complete;
  gint64 broke_off_at; /* when the last update ran out of time, or 0 if it did not */
};

typedef struct {
  ScChunkCache *cache;
  Chunk **chunks;
  gint64 deadline;
} Batch;

static const ScRect whole_chunk = { 0, 0, CHUNK_SIZE, CHUNK_SIZE };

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

  g_clear_pointer (&chunk->node, gsk_render_node_unref);
  g_clear_pointer (&chunk->image, cairo_surface_destroy);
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

static gboolean
range_contains (ChunkRange range, const Chunk *chunk)
{
  return chunk->column >= range.left && chunk->column <= range.right && chunk->row >= range.top &&
         chunk->row <= range.bottom;
}

/* The part of @chunk in @area, a device pixel wider since edges are rounded to whole ones. */
static ScRect
get_covered_pixels (const Chunk *chunk, ScRect area, double scale)
{
  ScBox box = { area.x * scale - (double) chunk->column * CHUNK_SIZE,
                area.y * scale - (double) chunk->row * CHUNK_SIZE, area.width * scale,
                area.height * scale };

  return sc_rect_intersect (sc_box_round_out (sc_box_grow (box, 1)), whole_chunk);
}

void
sc_chunk_cache_invalidate (ScChunkCache *self, ScRect area)
{
  GHashTableIter iter;
  Chunk *chunk;

  g_hash_table_iter_init (&iter, self->current.chunks);
  while (g_hash_table_iter_next (&iter, (gpointer *) &chunk, NULL))
    chunk->damage =
      sc_rect_union (chunk->damage, get_covered_pixels (chunk, area, self->current.scale));
}

void
sc_chunk_cache_invalidate_all (ScChunkCache *self)
{
  GHashTableIter iter;
  Chunk *chunk;

  g_hash_table_iter_init (&iter, self->current.chunks);
  while (g_hash_table_iter_next (&iter, (gpointer *) &chunk, NULL))
    chunk->good_until = 0;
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

static gint64
get_due_time (const Chunk *chunk)
{
  return sc_rect_is_empty (chunk->damage) ? chunk->good_until : 0;
}

static void
paint_image (cairo_t *cr, cairo_surface_t *image, double scale)
{
  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint (cr);
}

/* GTK filters texture nodes even where they are not scaled, which is slow without a GPU. */
static GskRenderNode *
create_node (cairo_surface_t *image, int scale_factor)
{
  float size = (float) CHUNK_SIZE / (float) scale_factor;
  GskRenderNode *node = gsk_cairo_node_new (&GRAPHENE_RECT_INIT (0, 0, size, size));
  cairo_t *cr = gsk_cairo_node_get_draw_context (node);

  paint_image (cr, image, 1.0 / scale_factor);
  cairo_destroy (cr);
  return node;
}

static void
draw_chunk (ScChunkCache *self, Chunk *chunk)
{
  gboolean is_patch = chunk->good_until > g_get_monotonic_time ();
  ScRect area = is_patch ? chunk->damage : whole_chunk;

  if (chunk->image == NULL)
    chunk->image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, CHUNK_SIZE, CHUNK_SIZE);

  cairo_t *cr = cairo_create (chunk->image);

  cairo_rectangle (cr, area.x, area.y, area.width, area.height);
  cairo_clip (cr);
  cairo_translate (cr, (double) -chunk->column * CHUNK_SIZE, (double) -chunk->row * CHUNK_SIZE);
  cairo_scale (cr, self->current.scale, self->current.scale);

  gint64 good_until = self->draw (cr, self->user_data);

  cairo_destroy (cr);
  g_clear_pointer (&chunk->node, gsk_render_node_unref);
  chunk->node = create_node (chunk->image, self->scale_factor);
  chunk->damage = (ScRect){ 0 };
  chunk->good_until = is_patch ? MIN (chunk->good_until, good_until) : good_until;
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

      if (get_due_time (chunk) <= now)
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

  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, gap);

  g_hash_table_iter_init (&iter, self->stand_in.chunks);
  while (g_hash_table_iter_next (&iter, (gpointer *) &chunk, NULL))
    {
      graphene_rect_t bounds = get_chunk_bounds (chunk, self->stand_in.scale, viewport);

      if (chunk->image == NULL || !graphene_rect_intersection (&bounds, gap, NULL))
        continue;

      cairo_save (cr);
      cairo_translate (cr, bounds.origin.x, bounds.origin.y);
      paint_image (cr, chunk->image, bounds.size.width / CHUNK_SIZE);
      cairo_restore (cr);
    }
  cairo_destroy (cr);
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

  if (scale_factor != self->scale_factor)
    sc_chunk_cache_clear (self);
  self->scale_factor = scale_factor;
  self->view = get_view_range (viewport, scale_factor);
  set_scale (self, viewport->zoom * scale_factor);
  g_hash_table_foreach_remove (self->current.chunks, is_far, &self->view);

  g_autoptr (GPtrArray) chunks = list_chunks (self, self->view);
  draw_stale_chunks (self, chunks);

  self->complete = TRUE;
  for (guint i = 0; i < chunks->len; i++)
    {
      const Chunk *chunk = g_ptr_array_index (chunks, i);

      self->complete &= chunk->image != NULL;
      next = MIN (next, get_due_time (chunk));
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

      if (chunk->node == NULL)
        {
          append_stand_in (self, snapshot, viewport, &bounds);
          continue;
        }

      gtk_snapshot_save (snapshot);
      gtk_snapshot_translate (snapshot, &bounds.origin);
      gtk_snapshot_append_node (snapshot, chunk->node);
      gtk_snapshot_restore (snapshot);
    }
}
