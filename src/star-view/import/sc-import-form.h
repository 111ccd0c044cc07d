/* The controls of the import dialog, read and set as ScImportOptions. */

#pragma once

#include "star/io/catalogue/sc-import.h"
#include "widgets/sc-dialog.h"

/* Lists the columns of @catalogue in the drop-downs that choose among them. */
void sc_import_form_set_catalogue (ScDialog *dialog, const ScCatalogue *catalogue);

/* The same for lanes. NULL hides their controls. */
void sc_import_form_set_lanes (ScDialog *dialog, const ScCatalogue *lanes);

ScImportOptions sc_import_form_get_options (ScDialog *dialog);

/* Shows the columns and units of @options. */
void sc_import_form_set_columns (ScDialog *dialog, const ScImportOptions *options);

/* Fills the table with the first systems of @map or, if that is NULL, with the first rows of
 * @catalogue as they stand, from which the user can see what to choose. */
void
sc_import_form_show_sample (ScDialog *dialog, const ScCatalogue *catalogue, const ScStarMap *map);
