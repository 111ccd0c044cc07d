/* What lies on an object layer. Objects are shared between a map and its snapshots, so one that
 * is in a layer never changes: edit a copy and swap it in. */

#pragma once

#include "tile/model/sc-properties.h"

typedef struct ScTileset ScTileset;
typedef struct ScMapObject ScMapObject;

typedef enum {
  SC_SHAPE_RECTANGLE, /* also tile objects */
  SC_SHAPE_ELLIPSE,
  SC_SHAPE_CAPSULE,
  SC_SHAPE_POINT,
  SC_SHAPE_POLYGON,
  SC_SHAPE_POLYLINE,
  SC_SHAPE_TEXT,
} ScObjectShape;

typedef enum {
  SC_TEXT_LEFT,
  SC_TEXT_CENTER,
  SC_TEXT_RIGHT,
  SC_TEXT_JUSTIFY,
} ScTextAlign;

typedef enum {
  SC_TEXT_TOP,
  SC_TEXT_MIDDLE,
  SC_TEXT_BOTTOM,
} ScTextVAlign;

typedef struct {
  char *text;
  char *font_family;
  int pixel_size;
  ScArgb color;
  gboolean wrap, bold, italic, underline, strikeout, kerning;
  ScTextAlign align;
  ScTextVAlign valign;
} ScText;

/* A .tx file. It is shared, and never changes. */
typedef struct {
  ScFileRef ref;
  ScMapObject *object; /* NULL if the file is missing */
  ScTileset *tileset;  /* of the object's tile, or NULL */
  ScGid first_gid;     /* of that tileset, in the template's own numbering */
  ScElement *source;
} ScTemplate;

/* The fields of a template's instance hold the values in force, except for @gid and @properties,
 * which hold only its own. The writer leaves out whatever is inherited. */
struct ScMapObject {
  guint id;         /* unique in its map: see sc_tile_map_take_object_id() */
  char *name;       /* never NULL */
  char *class_name; /* never NULL */
  double x, y;      /* in object coordinates: see sc_grid_object_to_pixel() */
  double width, height;
  double rotation;
  double opacity;
  gboolean visible;
  ScGid gid; /* 0 unless it shows a tile of its own: see sc_tile_map_get_object_tile() */
  ScObjectShape shape;
  GArray *points; /* of ScPoint, relative to (x, y), for a polygon or polyline; else NULL */
  ScText *text;   /* for text; else NULL */
  ScProperties *properties;
  ScTemplate *template; /* or NULL */
  ScElement *source;
  guint assigned_id; /* the id that the reader gave it, if the file's was absent or taken */
};

/* Comes with empty points, or empty text in the default style, if @shape needs them. */
ScMapObject *sc_map_object_new (ScObjectShape shape);
ScMapObject *sc_map_object_copy (const ScMapObject *self);
ScMapObject *sc_map_object_ref (ScMapObject *self);
void sc_map_object_unref (ScMapObject *self);
gsize sc_map_object_get_memory (const ScMapObject *self);

/* Changes the shape, and makes or drops the points and text to match. */
void sc_map_object_set_shape (ScMapObject *self, ScObjectShape shape);

ScTemplate *sc_template_new (void);
ScTemplate *sc_template_ref (ScTemplate *self);
void sc_template_unref (ScTemplate *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ScMapObject, sc_map_object_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ScTemplate, sc_template_unref)
