#pragma once

#include "star-view/sc-star-page.h"

/* Gives @page Export Picture, Export Distance Table and Print. */
void sc_star_export_attach (ScStarPage *page);

/* The document's name without its extension, for titles and the names of exports. */
char *sc_star_export_dup_stem (ScStarPage *page);

/* Tells the user that @file was written or, with @error, why it was not. */
void sc_star_export_report (ScStarPage *page, GFile *file, const GError *error);
