#include "tile/art/sc-noise.h"

#include <math.h>

static guint32
stir (guint32 bits)
{
  bits = (bits ^ (bits >> 16)) * 0x85ebca6bu;
  bits = (bits ^ (bits >> 13)) * 0xc2b2ae35u;
  return bits ^ (bits >> 16);
}

double
sc_noise_white (int x, int y, guint32 seed)
{
  return stir (stir (seed + (guint32) y * 0x9e3779b9u) ^ (guint32) x * 0x27d4eb2fu) / 0x1p32;
}

static double
ease (double from, double to, double t)
{
  return from + (to - from) * t * t * (3 - 2 * t);
}

static double
smooth (double x, double y, guint32 seed)
{
  int left = (int) floor (x);
  int top = (int) floor (y);
  double rows[2];

  for (int i = 0; i < 2; i++)
    rows[i] = ease (sc_noise_white (left, top + i, seed), sc_noise_white (left + 1, top + i, seed),
                    x - left);
  return ease (rows[0], rows[1], y - top) * 2 - 1;
}

double
sc_noise_clouds (double x, double y, guint32 seed)
{
  /* Each octave is turned, or its features would line up with the rows and columns. */
  return smooth (x * 0.8 + y * 0.6, y * 0.8 - x * 0.6, seed) * 0.7 +
         smooth (x * 1.9 - y * 0.7, y * 1.9 + x * 0.7, ~seed) * 0.35 +
         smooth (x * 4.1, y * 4.1, seed ^ 0x55555555u) * 0.17;
}
