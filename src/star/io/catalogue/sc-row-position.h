/* The position that a row of a catalogue gives. */

#pragma once

#include "star/io/catalogue/sc-import.h"

G_BEGIN_DECLS

typedef enum {
  SC_POSITION_KNOWN,
  SC_POSITION_UNKNOWN, /* the row says that nobody knows it */
  SC_POSITION_INVALID,
} ScPositionResult;

typedef struct {
  const ScCatalogue *catalogue;
  const ScImportOptions *options;
  int distance_column;
  double unknown_distance;
  char decimal_mark;        /* of the first number that had one; 0 until then */
  guint doubtful_line;      /* of the first number such as 1,234 */
  gboolean comma_is_proven; /* by a number such as 1,5 */
  gboolean saw_decimal_ra;
  double largest_ra; /* in degrees */
} ScPositionReader;

/* @options must have passed sc_import_options_check(). */
void sc_position_reader_init (ScPositionReader *self,
                              const ScCatalogue *catalogue,
                              const ScImportOptions *options);

/* @position is in light years. @error is set for an invalid one, without file or line. */
ScPositionResult sc_position_reader_read (ScPositionReader *self,
                                          const ScCsvRow *row,
                                          ScVec3 *position,
                                          GError **error);

/* Adds what can only be judged once every row has been read. */
void sc_position_reader_finish (const ScPositionReader *self, ScDiagnostics *diagnostics);

G_END_DECLS
