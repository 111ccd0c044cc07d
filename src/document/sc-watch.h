#pragma once

#include "document/sc-document.h"

/* Notices when another program changes or removes a document's file. */
typedef struct _ScWatch ScWatch;

/* Called once for each state of the file that differs from the one the document knows. */
typedef void (*ScWatchFunc) (gboolean file_exists, gpointer data);

/* It follows the document to a new file. The document must outlive it. */
ScWatch *sc_watch_new (ScDocument *document, ScWatchFunc changed, gpointer data);
void sc_watch_free (ScWatch *self);

/* Pause while the document saves, or its own writing would be reported. Resuming looks again. */
void sc_watch_set_paused (ScWatch *self, gboolean paused);
