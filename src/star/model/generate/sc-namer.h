/* Invented names that can be said aloud, each given once. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct _ScNamer ScNamer;

ScNamer *sc_namer_new (guint32 seed);
void sc_namer_free (ScNamer *self);

/* One capitalised word of ASCII letters, good until the next call. Names grow longer as the short
 * ones run out. */
const char *sc_namer_next (ScNamer *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ScNamer, sc_namer_free)

G_END_DECLS
