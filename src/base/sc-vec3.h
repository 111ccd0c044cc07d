#pragma once

#include <glib.h>
#include <math.h>

/* A position or direction in space. x and y are the horizontal plane, and z is up. */
typedef struct {
  double x, y, z;
} ScVec3;

static inline ScVec3
sc_vec3_add (ScVec3 a, ScVec3 b)
{
  return (ScVec3){ a.x + b.x, a.y + b.y, a.z + b.z };
}

static inline ScVec3
sc_vec3_subtract (ScVec3 a, ScVec3 b)
{
  return (ScVec3){ a.x - b.x, a.y - b.y, a.z - b.z };
}

static inline ScVec3
sc_vec3_scale (ScVec3 v, double factor)
{
  return (ScVec3){ v.x * factor, v.y * factor, v.z * factor };
}

static inline double
sc_vec3_dot (ScVec3 a, ScVec3 b)
{
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline ScVec3
sc_vec3_cross (ScVec3 a, ScVec3 b)
{
  return (ScVec3){ a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x };
}

static inline double
sc_vec3_length (ScVec3 v)
{
  double squared = sc_vec3_dot (v, v);

  /* The square of a very large or very small length leaves the range of a double. */
  return isnormal (squared) ? sqrt (squared) : hypot (hypot (v.x, v.y), v.z);
}

static inline double
sc_vec3_distance (ScVec3 a, ScVec3 b)
{
  return sc_vec3_length (sc_vec3_subtract (a, b));
}

static inline double
sc_vec3_distance_squared (ScVec3 a, ScVec3 b)
{
  ScVec3 offset = sc_vec3_subtract (a, b);

  return sc_vec3_dot (offset, offset);
}

/* @a at 0, @b at 1. */
static inline ScVec3
sc_vec3_lerp (ScVec3 a, ScVec3 b, double t)
{
  return sc_vec3_add (a, sc_vec3_scale (sc_vec3_subtract (b, a), t));
}

static inline gboolean
sc_vec3_equal (ScVec3 a, ScVec3 b)
{
  return a.x == b.x && a.y == b.y && a.z == b.z;
}
