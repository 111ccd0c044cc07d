/* Copy and paste of systems. Between star maps everything travels; other programs get and give the
 * rows of a .map file. */

#pragma once

#include "star-view/sc-star-page.h"

void sc_star_clipboard_copy (ScStarPage *page);
void sc_star_clipboard_paste (ScStarPage *page);
