#pragma once

#include "star-view/sc-star-page.h"

/* Adds the Campaign menu, its two panels and the Order tool. */
void sc_campaign_ui_attach (ScStarPage *page);
