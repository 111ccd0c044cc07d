/* The small values that all of the tile model shares. x grows rightwards, y downwards, and
 * angles are degrees clockwise. */

#pragma once

#include "base/sc-rect.h"

#include <gio/gio.h>
#include <math.h>

typedef struct ScElement ScElement;

typedef struct {
  int x, y;
} ScCell;

typedef struct {
  double x, y;
} ScPoint;

typedef struct {
  double x, y, width, height;
} ScBox;

ScBox sc_box_from_points (const ScPoint *points, guint count);
gboolean sc_box_intersects (ScBox a, ScBox b);
/* The largest box with the proportions of @size in the middle of @box. */
ScBox sc_box_fit (ScBox box, ScPoint size);

static inline ScBox
sc_box_grow (ScBox box, double margin)
{
  return (ScBox){ box.x - margin, box.y - margin, box.width + 2 * margin, box.height + 2 * margin };
}

/* Rounds down, and stays far enough inside an int that sums and differences do too. */
static inline int
sc_floor_to_int (double value)
{
  return (int) floor (fmin (fmax (value, -(1 << 28)), 1 << 28));
}

/* 0xAARRGGBB, not premultiplied. Where a colour is optional, 0 is none. */
typedef guint32 ScArgb;

#define SC_ARGB_WHITE 0xffffffffu

/* Reads #RRGGBB or #AARRGGBB; the # is optional. */
gboolean sc_argb_parse (const char *text, ScArgb *color);
/* "#rrggbb" for an opaque colour, unless @with_alpha; else "#aarrggbb". */
char *sc_argb_to_string (ScArgb color, gboolean with_alpha);

/* Multiplies each channel, as a tint does. */
ScArgb sc_argb_multiply (ScArgb a, ScArgb b);

/* A tile's number in its map, with four flag bits on top. 0 is an empty cell. */
typedef guint32 ScGid;

#define SC_GID_FLIP_H 0x80000000u
#define SC_GID_FLIP_V 0x40000000u
#define SC_GID_FLIP_D 0x20000000u   /* swaps x and y; on hexes, turns by 60 degrees */
#define SC_GID_TURN_120 0x10000000u /* on hexes only, but kept everywhere */
#define SC_GID_FLAGS 0xf0000000u
#define SC_GID_NUMBER 0x0fffffffu

/* A reference to another file. It holds the file itself and no base folder, so it stays right when
 * its owner is pasted or saved elsewhere: the writer works out the relative path. */
typedef struct {
  GFile *file; /* NULL for no reference, or for a URL that we keep but never open */
  char *text;  /* as spelled in the file that was read; NULL for a new reference */
} ScFileRef;

void sc_file_ref_set (ScFileRef *self, GFile *file); /* NULL clears it */
ScFileRef sc_file_ref_copy (const ScFileRef *self);
void sc_file_ref_clear (ScFileRef *self);
gboolean sc_file_ref_equal (const ScFileRef *a, const ScFileRef *b);
gboolean sc_file_ref_is_set (const ScFileRef *self);
char *sc_file_ref_get_display_name (const ScFileRef *self);

/* Frees *@field and puts a copy of @text there. */
void sc_replace_string (char **field, const char *text);
