/* Hands the pointer, wheel, pinch and arrow keys of a view to its input and camera. */

#pragma once

#include "star-view/sc-star-view.h"

void sc_star_controls_attach (ScStarView *view);
