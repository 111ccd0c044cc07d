#pragma once

#include "star-view/sc-star-page.h"

typedef enum {
  SC_PICTURE_EXPORT,
  SC_PICTURE_PRINT,
} ScPicturePurpose;

/* Previews what @page shows as a 3D picture or a flat chart, then saves or prints that. */
void sc_picture_dialog_present (ScStarPage *page, ScPicturePurpose purpose);
