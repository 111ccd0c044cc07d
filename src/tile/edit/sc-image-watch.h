/* Keeps the pictures of a map as they are on disk. A reload is no edit, so it is not in the
 * history: whatever an undo brings back is passed through here to get the latest pixels.
 *
 * Signal: void changed (ScImageWatch *, gpointer), when a picture has been read again. */

#pragma once

#include "tile/model/sc-tileset.h"

#define SC_TYPE_IMAGE_WATCH (sc_image_watch_get_type ())
G_DECLARE_FINAL_TYPE (ScImageWatch, sc_image_watch, SC, IMAGE_WATCH, GObject)

ScImageWatch *sc_image_watch_new (void);

/* These start to watch the files that are new to it. They return a reference to what they were
 * given if it is up to date, and else an updated copy. */
ScImage *sc_image_watch_update_image (ScImageWatch *self, ScImage *image);
ScTileset *sc_image_watch_update_tileset (ScImageWatch *self, ScTileset *tileset);
