/* The name that a row of a catalogue gives: its own, or else its best catalogue id. */

#pragma once

#include "star/io/catalogue/sc-catalogue.h"

G_BEGIN_DECLS

typedef struct _ScNameReader ScNameReader;

/* @column may be SC_NO_COLUMN. */
ScNameReader *sc_name_reader_new (const ScCatalogue *catalogue, int column);
void sc_name_reader_free (ScNameReader *self);

/* Whether a cell of the name column may list several names, of which only one is taken. */
gboolean sc_name_reader_has_lists (const ScNameReader *self);

/* Good until the next call. A row with no name and no id is called after @number. @is_own is set
 * to whether the name came from the name column. */
const char *
sc_name_reader_read (ScNameReader *self, const ScCsvRow *row, guint number, gboolean *is_own);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ScNameReader, sc_name_reader_free)

G_END_DECLS
