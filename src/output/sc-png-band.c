#include "output/sc-png-band.h"

#include <png.h>
#include <string.h>
#include <zlib.h>

#define LEVEL 4

/* Where a band shrinks less than this many times, searching hard gains only a few percent. */
#define POOR_RATIO 4
#define POOR_LEVEL 2
#define CHUNK 65536

/* How much of a band is compressed on trial to choose its filter. */
#define TRIAL_BYTES 49152

typedef struct {
  guint8 *pixels;
  gsize stride;
  gsize row_bytes;
  guint channels;
  guint n_rows;
} Rows;

/* Rewrites Cairo's premultiplied native words as PNG's bytes, in place. */
static void
convert_row (guint8 *row, guint width, guint channels)
{
  for (gsize x = 0; x < width; x++)
    {
      guint32 pixel;

      memcpy (&pixel, row + 4 * x, 4);
      guint alpha = channels == 4 ? pixel >> 24 : 255;
      guint red = (pixel >> 16) & 255, green = (pixel >> 8) & 255, blue = pixel & 255;

      if (alpha != 255 && alpha != 0)
        {
          red = (red * 255 + alpha / 2) / alpha;
          green = (green * 255 + alpha / 2) / alpha;
          blue = (blue * 255 + alpha / 2) / alpha;
        }

      const guint8 bytes[] = { (guint8) red, (guint8) green, (guint8) blue, (guint8) alpha };
      memcpy (row + channels * x, bytes, 4);
    }
}

/* Writes row @y to @line behind its filter byte. The row above the band belongs to another thread,
 * so the first row is never filtered against it. */
static void
filter_row (const Rows *rows, guint y, int filter, guint8 *restrict line)
{
  const guint8 *restrict row = rows->pixels + y * rows->stride;

  if (y == 0 && filter == PNG_FILTER_VALUE_UP)
    filter = PNG_FILTER_VALUE_SUB;
  *line++ = (guint8) filter;

  if (filter == PNG_FILTER_VALUE_NONE)
    {
      memcpy (line, row, rows->row_bytes);
      return;
    }

  gsize back = filter == PNG_FILTER_VALUE_UP ? rows->stride : rows->channels;
  gsize first = filter == PNG_FILTER_VALUE_UP ? 0 : rows->channels;
  const guint8 *restrict current = row + first;
  const guint8 *restrict before = current - back;

  memcpy (line, row, first);
  for (gsize i = 0; i < rows->row_bytes - first; i++)
    line[first + i] = (guint8) (current[i] - before[i]);
}

static void
deflate_into (z_stream *stream, int flush, GByteArray *output)
{
  do
    {
      guint used = output->len;

      g_byte_array_set_size (output, used + CHUNK);
      stream->next_out = output->data + used;
      stream->avail_out = CHUNK;
      deflate (stream, flush);
      g_byte_array_set_size (output, used + CHUNK - stream->avail_out);
    }
  while (stream->avail_out == 0);
}

/* Replaces what @band holds with @count rows from @first on. */
static void
compress_rows (
  ScPngBand *band, z_stream *stream, const Rows *rows, guint first, guint count, int filter)
{
  uInt line_bytes = (uInt) rows->row_bytes + 1;
  g_autofree guint8 *line = g_malloc (line_bytes);

  deflateReset (stream);
  g_byte_array_set_size (band->deflated, 0);
  band->adler = adler32 (0, NULL, 0);
  band->length = (gsize) count * line_bytes;

  for (guint y = first; y < first + count; y++)
    {
      filter_row (rows, y, filter, line);
      band->adler = adler32 (band->adler, line, line_bytes);
      stream->next_in = line;
      stream->avail_in = line_bytes;
      deflate_into (stream, y + 1 < first + count ? Z_NO_FLUSH : Z_SYNC_FLUSH, band->deflated);
    }
}

/* Repeated tiles compress best unfiltered and smooth glows best filtered, which libpng's estimate
 * from the sum of differences cannot tell. Compressing a few rows each way can. @band is left with
 * the size of the best. */
static int
choose_filter (ScPngBand *band, z_stream *stream, const Rows *rows)
{
  static const int filters[] = { PNG_FILTER_VALUE_NONE, PNG_FILTER_VALUE_SUB, PNG_FILTER_VALUE_UP };
  guint count = (guint) MIN (rows->n_rows, MAX (2, TRIAL_BYTES / rows->row_bytes));
  guint least = G_MAXUINT;
  int best = PNG_FILTER_VALUE_NONE;

  for (guint i = 0; i < G_N_ELEMENTS (filters); i++)
    {
      compress_rows (band, stream, rows, (rows->n_rows - count) / 2, count, filters[i]);
      if (band->deflated->len < least)
        {
          least = band->deflated->len;
          best = filters[i];
        }
    }
  g_byte_array_set_size (band->deflated, least);
  return best;
}

void
sc_png_band_compress (ScPngBand *band, cairo_surface_t *image)
{
  guint width = (guint) cairo_image_surface_get_width (image);
  guint channels = cairo_image_surface_get_format (image) == CAIRO_FORMAT_ARGB32 ? 4 : 3;
  z_stream stream = { 0 };

  cairo_surface_flush (image);
  Rows rows = {
    .pixels = cairo_image_surface_get_data (image),
    .stride = (gsize) cairo_image_surface_get_stride (image),
    .row_bytes = (gsize) width * channels,
    .channels = channels,
    .n_rows = (guint) cairo_image_surface_get_height (image),
  };
  for (guint y = 0; y < rows.n_rows; y++)
    convert_row (rows.pixels + y * rows.stride, width, channels);

  if (deflateInit2 (&stream, LEVEL, Z_DEFLATED, -MAX_WBITS, MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY) !=
      Z_OK)
    g_error ("No memory for zlib");

  band->deflated = g_byte_array_new ();
  int filter = choose_filter (band, &stream, &rows);
  if (band->deflated->len > band->length / POOR_RATIO)
    {
      deflateReset (&stream);
      deflateParams (&stream, POOR_LEVEL, Z_DEFAULT_STRATEGY);
    }
  compress_rows (band, &stream, &rows, 0, rows.n_rows, filter);
  deflateEnd (&stream);
}
