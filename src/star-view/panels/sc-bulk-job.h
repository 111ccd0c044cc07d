#pragma once

#include "star-view/sc-star-page.h"
#include "star/edit/sc-bulk-edit.h"

/* Takes @edit and carries it out: at once if it is quick, else in the background. The page then
 * shows its summary or its failure. */
void sc_bulk_job_run (ScStarPage *page, ScBulkEdit *edit);
