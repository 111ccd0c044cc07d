/* The actions of a star page, in three groups. Each keeps itself sensitive or not. */

#pragma once

#include "star-view/sc-star-page.h"
#include "star-view/sc-star-view.h"

/* Zooming, framing, viewpoints and saved views. */
void sc_star_add_camera_actions (ScStarPage *page, ScStarView *view);

/* What the view shows. The look also follows the palette and contrast that the user prefers. */
void sc_star_add_look_actions (ScStarPage *page, ScStarStage *stage);

/* Search, nearest and the properties dialogs. */
void sc_star_add_map_actions (ScStarPage *page, ScStarStage *stage);
