#include "tile/model/sc-image.h"

#include "base/sc-error.h"
#include "tile/model/sc-element.h"
#include "tile/model/sc-tile-limits.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n.h>

/* Small enough that decoding stops soon after a header that is refused. */
#define BLOCK_SIZE 4096

ScImage *
sc_image_new (cairo_surface_t *surface, int width, int height)
{
  ScImage *self = g_atomic_rc_box_new0 (ScImage);

  self->surface = cairo_surface_reference (surface);
  self->width = width;
  self->height = height;
  return self;
}

ScImage *
sc_image_ref (ScImage *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_image (gpointer data)
{
  ScImage *self = data;

  sc_file_ref_clear (&self->ref);
  cairo_surface_destroy (self->surface);
  sc_element_unref (self->source);
}

void
sc_image_unref (ScImage *self)
{
  g_atomic_rc_box_release_full (self, clear_image);
}

typedef struct {
  gint64 room; /* in pixels */
  GError *error;
} Decoding;

static void
on_size_prepared (GdkPixbufLoader *loader, int width, int height, Decoding *decoding)
{
  gint64 n_pixels = (gint64) width * height;

  if (decoding->error != NULL)
    return;

  if (MAX (width, height) > SC_TILE_MAX_IMAGE_SIDE || n_pixels > SC_TILE_MAX_IMAGE_PIXELS)
    sc_fail (&decoding->error, SC_ERROR_LIMIT,
             _ ("The image is too large: the limit is %d pixels, and %d along a side"),
             SC_TILE_MAX_IMAGE_PIXELS, SC_TILE_MAX_IMAGE_SIDE);
  else if (n_pixels > decoding->room)
    sc_fail (&decoding->error, SC_ERROR_LIMIT, _ ("The images have more than %d pixels in all"),
             SC_TILE_MAX_TOTAL_PIXELS);

  if (decoding->error != NULL)
    gdk_pixbuf_loader_set_size (loader, 0, 0);
}

static GdkPixbuf *
decode (GBytes *bytes, gint64 room, GError **error)
{
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new ();
  g_autoptr (GError) cause = NULL;
  Decoding decoding = { room };
  gsize size;
  const guchar *data = g_bytes_get_data (bytes, &size);

  g_signal_connect (loader, "size-prepared", G_CALLBACK (on_size_prepared), &decoding);
  for (gsize at = 0; at < size && cause == NULL && decoding.error == NULL; at += BLOCK_SIZE)
    gdk_pixbuf_loader_write (loader, data + at, MIN (size - at, BLOCK_SIZE), &cause);
  gdk_pixbuf_loader_close (loader, cause == NULL ? &cause : NULL);

  GdkPixbuf *pixbuf = gdk_pixbuf_loader_get_pixbuf (loader);

  if (decoding.error != NULL)
    g_propagate_error (error, decoding.error);
  else if (g_error_matches (cause, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_INSUFFICIENT_MEMORY))
    sc_fail (error, SC_ERROR_LIMIT, _ ("There is not enough memory for the image"));
  else if (cause != NULL || pixbuf == NULL)
    sc_fail (error, SC_ERROR_INVALID, "%s",
             cause != NULL ? cause->message : _ ("This is not an image"));
  else
    return g_object_ref (pixbuf);
  return NULL;
}

static void
copy_pixels (const GdkPixbuf *pixbuf, ScArgb transparent, cairo_surface_t *surface)
{
  int width = gdk_pixbuf_get_width (pixbuf), height = gdk_pixbuf_get_height (pixbuf);
  int channels = gdk_pixbuf_get_n_channels (pixbuf);

  for (gsize y = 0; y < (gsize) height; y++)
    {
      const guint8 *in = gdk_pixbuf_read_pixels (pixbuf) + y * gdk_pixbuf_get_rowstride (pixbuf);
      guint32 *out = (guint32 *) cairo_image_surface_get_data (surface) + y * width;

      for (int x = 0; x < width; x++, in += channels)
        {
          guint32 alpha = channels == 4 ? in[3] : 0xff;
          ScArgb color = 0xff000000u | in[0] << 16 | in[1] << 8 | in[2];

          if (color == transparent || alpha == 0)
            out[x] = 0;
          else
            out[x] = alpha == 0xff ? color : sc_argb_multiply (color, alpha * 0x01010101u);
        }
    }
  cairo_surface_mark_dirty (surface);
}

ScImage *
sc_image_new_from_bytes (GBytes *bytes, ScArgb transparent, gint64 n_pixels_before, GError **error)
{
  g_autoptr (GdkPixbuf) pixbuf =
    decode (bytes, (gint64) SC_TILE_MAX_TOTAL_PIXELS - n_pixels_before, error);
  ScImage *self = NULL;

  if (pixbuf == NULL)
    return NULL;

  int width = gdk_pixbuf_get_width (pixbuf), height = gdk_pixbuf_get_height (pixbuf);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);

  if (cairo_surface_status (surface) == CAIRO_STATUS_SUCCESS)
    {
      copy_pixels (pixbuf, transparent, surface);
      self = sc_image_new (surface, width, height);
      self->transparent = transparent;
    }
  else
    sc_fail (error, SC_ERROR_LIMIT, _ ("There is not enough memory for the image"));
  cairo_surface_destroy (surface);
  return self;
}
