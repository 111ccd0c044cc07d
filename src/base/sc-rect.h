#pragma once

#include <glib.h>

/* A rectangle of whole cells or pixels. It is empty unless both sides are positive. */
typedef struct {
  int x, y, width, height;
} ScRect;

static inline gboolean
sc_rect_is_empty (ScRect rect)
{
  return rect.width <= 0 || rect.height <= 0;
}

static inline gboolean
sc_rect_equal (ScRect a, ScRect b)
{
  return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

static inline gboolean
sc_rect_contains (ScRect rect, int x, int y)
{
  return x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;
}

/* The rectangle that has both cells as corners, in any order. */
static inline ScRect
sc_rect_from_corners (int x1, int y1, int x2, int y2)
{
  return (ScRect){ MIN (x1, x2), MIN (y1, y2), ABS (x2 - x1) + 1, ABS (y2 - y1) + 1 };
}

static inline ScRect
sc_rect_intersect (ScRect a, ScRect b)
{
  int x = MAX (a.x, b.x);
  int y = MAX (a.y, b.y);
  ScRect common = { x, y, MIN (a.x + a.width, b.x + b.width) - x,
                    MIN (a.y + a.height, b.y + b.height) - y };

  return sc_rect_is_empty (common) ? (ScRect){ 0 } : common;
}

/* An empty rectangle adds nothing, wherever it lies. */
static inline ScRect
sc_rect_union (ScRect a, ScRect b)
{
  if (sc_rect_is_empty (a))
    return b;
  if (sc_rect_is_empty (b))
    return a;

  int x = MIN (a.x, b.x);
  int y = MIN (a.y, b.y);

  return (ScRect){ x, y, MAX (a.x + a.width, b.x + b.width) - x,
                   MAX (a.y + a.height, b.y + b.height) - y };
}

/* Division that rounds down for negative numbers too. @divisor is positive. */
static inline int
sc_floor_div (int value, int divisor)
{
  return value / divisor - (value % divisor < 0);
}
