#include "star-view/gl/sc-gl-atlas.h"

#include "star-view/gl/sc-gl-program.h"

/* Pixels around the text, for its rim. */
#define BORDER 2

void
sc_gl_atlas_init (ScGlAtlas *self)
{
  *self = (ScGlAtlas){
    .texture = sc_gl_texture_new (GL_NEAREST),
    .slots = g_hash_table_new_full (NULL, NULL, NULL, g_free),
  };
}

void
sc_gl_atlas_clear (ScGlAtlas *self)
{
  glDeleteTextures (1, &self->texture);
  g_hash_table_unref (self->slots);
}

static void
empty (ScGlAtlas *self)
{
  g_hash_table_remove_all (self->slots);
  self->shelf = (ScRect){ 0 };
}

static void
set_scale (ScGlAtlas *self, int scale)
{
  GLint largest;

  glGetIntegerv (GL_MAX_TEXTURE_SIZE, &largest);
  self->scale = scale;
  self->size = MIN (scale == 1 ? 2048 : 4096, largest);
  glTexImage2D (GL_TEXTURE_2D, 0, GL_RG8, self->size, self->size, 0, GL_RG, GL_UNSIGNED_BYTE, NULL);
  empty (self);
}

static gboolean
allocate (ScGlAtlas *self, ScRect *slot)
{
  if (self->shelf.width + slot->width > self->size)
    self->shelf = (ScRect){ .y = self->shelf.y + self->shelf.height };
  if (self->shelf.y + slot->height > self->size || slot->width > self->size)
    return FALSE;

  slot->x = self->shelf.width;
  slot->y = self->shelf.y;
  self->shelf.width += slot->width;
  self->shelf.height = MAX (self->shelf.height, slot->height);
  return TRUE;
}

/* Pairs each pixel of the letters with the cover of letters and rim together. */
static guint8 *
add_rim (cairo_surface_t *letters, int step)
{
  const guint8 *pixels = cairo_image_surface_get_data (letters);
  int width = cairo_image_surface_get_width (letters),
      height = cairo_image_surface_get_height (letters);
  int stride = cairo_image_surface_get_stride (letters);
  guint8 *pairs = g_malloc0_n ((gsize) width * height, 2);

  for (int y = step; y < height - step; y++)
    for (int x = step; x < width - step; x++)
      {
        const guint8 *pixel = pixels + (gsize) y * stride + x;
        guint8 *pair = pairs + 2 * ((gsize) y * width + x);
        int around = 0;

        for (int row = -step * stride; row <= step * stride; row += step * stride)
          around += pixel[row - step] + pixel[row] + pixel[row + step];

        /* Light letters on black look thinner than they are, so their edges are given more. */
        pair[0] = *pixel + *pixel * (255 - *pixel) / 510;
        pair[1] = pair[0] + MIN (around / 2, 190) * (255 - pair[0]) / 255;
      }

  return pairs;
}

static void
upload (const ScGlAtlas *self, const ScStarText *text, ScRect slot)
{
  cairo_surface_t *letters = cairo_image_surface_create (CAIRO_FORMAT_A8, slot.width, slot.height);

  cairo_surface_set_device_scale (letters, self->scale, self->scale);

  cairo_t *cr = cairo_create (letters);
  cairo_move_to (cr, BORDER, BORDER);
  pango_cairo_show_layout (cr, text->layout);
  cairo_destroy (cr);
  cairo_surface_flush (letters);

  g_autofree guint8 *pairs = add_rim (letters, self->scale);
  glPixelStorei (GL_UNPACK_ALIGNMENT, 2);
  glTexSubImage2D (GL_TEXTURE_2D, 0, slot.x, slot.y, slot.width, slot.height, GL_RG,
                   GL_UNSIGNED_BYTE, pairs);
  cairo_surface_destroy (letters);
}

/* Returns NULL only for a text that is larger than the whole atlas. */
static const ScRect *
find_slot (ScGlAtlas *self, ScGlQuads *quads, const ScStarText *text)
{
  ScRect *known = g_hash_table_lookup (self->slots, GUINT_TO_POINTER (text->serial));
  ScRect slot = { 0, 0, (text->width + 2 * BORDER) * self->scale,
                  (text->height + 2 * BORDER) * self->scale };

  if (known != NULL)
    return known;

  if (!allocate (self, &slot))
    {
      sc_gl_quads_flush (quads);
      empty (self);
      if (!allocate (self, &slot))
        return NULL;
    }

  upload (self, text, slot);
  known = g_memdup2 (&slot, sizeof slot);
  g_hash_table_insert (self->slots, GUINT_TO_POINTER (text->serial), known);
  return known;
}

void
sc_gl_atlas_draw (ScGlAtlas *self, ScGlQuads *quads, const GArray *labels, int scale)
{
  glBindTexture (GL_TEXTURE_2D, self->texture);
  if (scale != self->scale)
    set_scale (self, scale);

  for (guint i = 0; i < labels->len; i++)
    {
      const ScStarLabel *label = &g_array_index (labels, ScStarLabel, i);
      const ScRect *slot = find_slot (self, quads, label->text);

      if (slot == NULL)
        continue;

      float texel = 1.0f / self->size;
      const float area[] = { label->x - BORDER, label->y - BORDER,
                             label->x + label->text->width + BORDER,
                             label->y + label->text->height + BORDER };
      const float local[] = { slot->x * texel, slot->y * texel, (slot->x + slot->width) * texel,
                              (slot->y + slot->height) * texel };

      sc_gl_quads_add_box (quads, area, local, label->colour, label->alpha);
    }

  sc_gl_quads_flush (quads);
}
