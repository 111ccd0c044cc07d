/* The commands of a star page that select, copy and edit systems. */

#pragma once

#include "star-view/sc-star-page.h"

void sc_edit_actions_attach (ScStarPage *page);
