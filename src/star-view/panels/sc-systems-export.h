/* Asks for a file, and writes the systems that the page shows to it as CSV. */

#pragma once

#include "star-view/sc-star-page.h"

void sc_systems_export_present (ScStarPage *page);
