#include "tile/model/sc-tile-types.h"

ScBox
sc_box_from_points (const ScPoint *points, guint count)
{
  ScPoint low = count > 0 ? points[0] : (ScPoint){ 0 };
  ScPoint high = low;

  for (guint i = 1; i < count; i++)
    {
      low = (ScPoint){ MIN (low.x, points[i].x), MIN (low.y, points[i].y) };
      high = (ScPoint){ MAX (high.x, points[i].x), MAX (high.y, points[i].y) };
    }
  return (ScBox){ low.x, low.y, high.x - low.x, high.y - low.y };
}

gboolean
sc_box_intersects (ScBox a, ScBox b)
{
  return a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height &&
         b.y <= a.y + a.height;
}

ScBox
sc_box_fit (ScBox box, ScPoint size)
{
  double scale = fmin (box.width / size.x, box.height / size.y);

  return (ScBox){ box.x + (box.width - size.x * scale) / 2,
                  box.y + (box.height - size.y * scale) / 2, size.x * scale, size.y * scale };
}

gboolean
sc_argb_parse (const char *text, ScArgb *color)
{
  const char *digits = text + (text[0] == '#');
  gsize length = strlen (digits);

  if ((length != 6 && length != 8) || strspn (digits, "0123456789abcdefABCDEF") != length)
    return FALSE;
  *color = (ScArgb) g_ascii_strtoull (digits, NULL, 16) | (length == 6 ? 0xff000000u : 0);
  return TRUE;
}

char *
sc_argb_to_string (ScArgb color, gboolean with_alpha)
{
  if (!with_alpha && color >> 24 == 0xff)
    return g_strdup_printf ("#%06x", color & 0xffffff);
  return g_strdup_printf ("#%08x", color);
}

ScArgb
sc_argb_multiply (ScArgb a, ScArgb b)
{
  ScArgb product = 0;

  for (int shift = 0; shift < 32; shift += 8)
    product |= ((a >> shift & 0xff) * (b >> shift & 0xff) + 127) / 255 << shift;
  return product;
}

void
sc_file_ref_set (ScFileRef *self, GFile *file)
{
  g_set_object (&self->file, file);
  g_clear_pointer (&self->text, g_free);
}

void
sc_file_ref_clear (ScFileRef *self)
{
  sc_file_ref_set (self, NULL);
}

ScFileRef
sc_file_ref_copy (const ScFileRef *self)
{
  return (ScFileRef){ self->file ? g_object_ref (self->file) : NULL, g_strdup (self->text) };
}

gboolean
sc_file_ref_equal (const ScFileRef *a, const ScFileRef *b)
{
  if (a->file != NULL && b->file != NULL)
    return g_file_equal (a->file, b->file);
  return a->file == b->file && g_strcmp0 (a->text, b->text) == 0;
}

gboolean
sc_file_ref_is_set (const ScFileRef *self)
{
  return self->file != NULL || self->text != NULL;
}

char *
sc_file_ref_get_display_name (const ScFileRef *self)
{
  if (self->text != NULL || self->file == NULL)
    return g_strdup (self->text ?: "");

  g_autofree char *name = g_file_get_basename (self->file);

  return g_filename_display_name (name);
}

void
sc_replace_string (char **field, const char *text)
{
  char *copy = g_strdup (text);

  g_free (*field);
  *field = copy;
}
