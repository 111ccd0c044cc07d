#pragma once

#include "app/sc-window.h"

/* Adds the "win." actions that do not depend on the kind of page. */
void sc_window_actions_install (ScWindow *window);

/* Enables those that the visible tab allows. */
void sc_window_actions_update (ScWindow *window);
