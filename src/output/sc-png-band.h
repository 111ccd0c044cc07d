/* Some rows of a picture, compressed so that they can be joined to others in one zlib stream. */
#pragma once

#include <cairo.h>
#include <glib.h>

G_BEGIN_DECLS

typedef struct {
  GByteArray *deflated; /* raw deflate blocks that end on a byte, none of them final */
  gulong adler;         /* of the bytes that were compressed */
  gsize length;         /* and how many those were */
} ScPngBand;

/* Compresses an ARGB32 image as RGBA, or an RGB24 image as RGB. This destroys its pixels. */
void sc_png_band_compress (ScPngBand *band, cairo_surface_t *image);

G_END_DECLS
