/* libpng frames the file, but compresses on one thread. So the picture is drawn and deflated in
 * bands on every core, and the bands are joined into one zlib stream, a chunk each. */
#include "output/sc-png.h"

#include <glib/gi18n.h>
#include <math.h>
#include <png.h>
#include <zlib.h>

#include "base/sc-error.h"
#include "base/sc-parallel.h"
#include "base/sc-progress.h"
#include "output/sc-png-band.h"

#define BAND_BYTES (3 * 1024 * 1024)
#define BANDS_PER_CORE 4

typedef struct {
  const ScDrawing *drawing;
  GCancellable *cancellable;
  guint width;
  guint height;
  guint band_rows;
  guint first_band; /* of the batch in hand */
  ScPngBand *bands;
  GMutex draw_lock;
  int status; /* a cairo_status_t, set atomically */
  gulong adler;
  GOutputStream *stream;
  GError *write_error;
} Encoder;

static void
make_band (guint index, gpointer data)
{
  Encoder *self = data;
  gboolean exclusive = !(self->drawing->flags & SC_DRAWING_CONCURRENT);
  guint top = (self->first_band + index) * self->band_rows;

  if (g_cancellable_is_cancelled (self->cancellable))
    return;

  cairo_surface_t *image = cairo_image_surface_create (
    self->drawing->flags & SC_DRAWING_OPAQUE ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32,
    (int) self->width, (int) MIN (self->band_rows, self->height - top));
  cairo_t *cr = cairo_create (image);

  cairo_translate (cr, 0, -(double) top);
  if (exclusive)
    g_mutex_lock (&self->draw_lock);
  sc_drawing_draw (self->drawing, cr, 0);
  if (exclusive)
    g_mutex_unlock (&self->draw_lock);

  if (cairo_status (cr) == CAIRO_STATUS_SUCCESS)
    sc_png_band_compress (&self->bands[index], image);
  else
    g_atomic_int_set (&self->status, (int) cairo_status (cr));

  cairo_destroy (cr);
  cairo_surface_destroy (image);
}

static void
write_bytes (png_structp png, png_bytep data, size_t length)
{
  Encoder *self = png_get_io_ptr (png);

  if (self->write_error == NULL)
    g_output_stream_write_all (self->stream, data, length, NULL, NULL, &self->write_error);
}

static void
write_data (png_structp png, const guint8 *data, gsize length)
{
  png_write_chunk (png, (png_const_bytep) "IDAT", data, length);
}

static gboolean
write_batch (Encoder *self, png_structp png, guint count, GError **error)
{
  g_autofree ScPngBand *bands = g_new0 (ScPngBand, count);

  self->bands = bands;
  sc_parallel_for (count, make_band, self);
  self->bands = NULL;

  for (guint i = 0; i < count; i++)
    {
      g_autoptr (GByteArray) deflated = bands[i].deflated;

      if (deflated == NULL)
        continue;
      write_data (png, deflated->data, deflated->len);
      self->adler = adler32_combine (self->adler, bands[i].adler, (z_off_t) bands[i].length);
    }

  if (self->status != CAIRO_STATUS_SUCCESS)
    return sc_fail (error, SC_ERROR_LIMIT, _ ("The picture could not be drawn: %s"),
                    cairo_status_to_string ((cairo_status_t) self->status));
  return !g_cancellable_set_error_if_cancelled (self->cancellable, error);
}

static gboolean
write_image (Encoder *self, png_structp png, GError **error)
{
  static const guint8 zlib_header[] = { 0x78, 0x5e };
  guint n_bands = (self->height + self->band_rows - 1) / self->band_rows;
  guint batch = BANDS_PER_CORE * sc_parallel_get_width ();

  write_data (png, zlib_header, sizeof zlib_header);
  for (self->first_band = 0; self->first_band < n_bands && self->write_error == NULL;
       self->first_band += batch)
    {
      if (!sc_progress_report (self->cancellable, (double) self->first_band / n_bands, error) ||
          !write_batch (self, png, MIN (batch, n_bands - self->first_band), error))
        return FALSE;
    }

  /* An empty final block, then the checksum. */
  guint8 ending[6] = { 0x03, 0x00 };
  png_save_uint_32 (ending + 2, (png_uint_32) self->adler);
  write_data (png, ending, sizeof ending);
  png_write_chunk (png, (png_const_bytep) "IEND", NULL, 0);
  return TRUE;
}

gboolean
sc_png_write (const ScDrawing *drawing,
              GOutputStream *stream,
              GCancellable *cancellable,
              GError **error)
{
  Encoder self = {
    .drawing = drawing,
    .stream = stream,
    .cancellable = cancellable,
    .width = (guint) ceil (drawing->width),
    .height = (guint) ceil (drawing->height),
    .adler = adler32 (0, NULL, 0),
  };

  /* Whole multiples of 16 rows keep common tile sizes from being drawn twice at a band's edge. */
  self.band_rows = MAX (16, BAND_BYTES / (4 * self.width) / 16 * 16);
  self.band_rows = MIN (self.band_rows, 4096);

  /* With a checked size and write errors kept from it, libpng has no error to jump out on. */
  png_structp png = png_create_write_struct (PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
  png_infop info = png_create_info_struct (png);
  png_set_write_fn (png, &self, write_bytes, NULL);
  png_set_IHDR (png, info, self.width, self.height, 8,
                drawing->flags & SC_DRAWING_OPAQUE ? PNG_COLOR_TYPE_RGB : PNG_COLOR_TYPE_RGBA,
                PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  png_write_info (png, info);

  g_mutex_init (&self.draw_lock);
  gboolean written = write_image (&self, png, error);
  g_mutex_clear (&self.draw_lock);
  png_destroy_write_struct (&png, &info);

  if (written && self.write_error != NULL)
    {
      g_propagate_error (error, self.write_error);
      return FALSE;
    }
  g_clear_error (&self.write_error);
  return written;
}
