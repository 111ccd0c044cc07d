#pragma once

#include "tile-view/canvas/sc-viewport.h"

#include <gtk/gtk.h>

/*
 * A big picture, kept as square images at the current zoom and scale factor. They are shown
 * pixel for pixel, so the picture is as crisp as it was drawn, has no seams, and costs the same
 * to pan however much is in it.
 */
typedef struct _ScChunkCache ScChunkCache;

#define SC_CHUNK_FOREVER G_MAXINT64

/*
 * Fills the clip of @cr opaquely, whose units are map pixels. Returns the monotonic time at
 * which the drawing goes out of date by itself, or SC_CHUNK_FOREVER. Several threads call it at
 * once, while the main thread waits.
 */
typedef gint64 (*ScChunkDrawFunc) (cairo_t *cr, gpointer user_data);

ScChunkCache *sc_chunk_cache_new (ScChunkDrawFunc draw, gpointer user_data);
void sc_chunk_cache_free (ScChunkCache *self);

/* @area is in map pixels. What is out of date stays on show until it has been drawn again. */
void sc_chunk_cache_invalidate (ScChunkCache *self, ScRect area);
void sc_chunk_cache_invalidate_all (ScChunkCache *self);

/* Gives back the memory, for a picture that is out of sight. */
void sc_chunk_cache_clear (ScChunkCache *self);

/*
 * Draws the chunks in view that need it, but only for a limited time, so that a heavy map never
 * stalls the main loop. Returns the monotonic time at which it should be called again: 0
 * if work is left, SC_CHUNK_FOREVER if the picture is complete and still.
 */
gint64 sc_chunk_cache_update (ScChunkCache *self, const ScViewport *viewport, int scale_factor);

/* @viewport is that of the last update. */
void
sc_chunk_cache_snapshot (ScChunkCache *self, GtkSnapshot *snapshot, const ScViewport *viewport);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ScChunkCache, sc_chunk_cache_free)
