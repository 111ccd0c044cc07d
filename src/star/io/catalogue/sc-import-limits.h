/* Refusing a table that is too large. Importing up to a limit takes seconds, and counting does not.
 */

#pragma once

#include "star/io/catalogue/sc-row-columns.h"

G_BEGIN_DECLS

/* Each fails with SC_ERROR_LIMIT, and reads the rows only if there are lines enough to pass it. */
gboolean sc_import_check_stars (const ScColumnReader *columns,
                                const ScImportOptions *options,
                                GCancellable *cancellable,
                                GError **error);
gboolean
sc_import_check_lanes (const ScCatalogue *lanes, GCancellable *cancellable, GError **error);

G_END_DECLS
