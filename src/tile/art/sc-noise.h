/* Chance that depends only on a place and a seed, so that cells can be visited in any order. */

#pragma once

#include <glib.h>

/* From 0 up to 1, and unrelated from one cell to the next. */
double sc_noise_white (int x, int y, guint32 seed);

/* Smooth hills and hollows about one unit across, mostly between -0.7 and 0.7. */
double sc_noise_clouds (double x, double y, guint32 seed);
