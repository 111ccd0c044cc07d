/* A star page's table, races, filter and inspector, and its commands that select and edit. */

#pragma once

#include "star-view/sc-star-page.h"

void sc_star_panels_attach (ScStarPage *page);
