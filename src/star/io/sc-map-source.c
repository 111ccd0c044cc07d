#include "star/io/sc-map-source.h"

#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define CONTROL_Z '\x1a'

ScMapSource *
sc_map_source_new (GBytes *text, const char *encoding, const char **first_row)
{
  ScMapSource *self = g_atomic_rc_box_new0 (ScMapSource);
  gsize size = g_bytes_get_size (text);

  self->text = g_bytes_ref (text);
  self->encoding = g_strdup (encoding);
  self->rows = g_array_new (FALSE, FALSE, sizeof (guint32));
  self->start = size > 0 ? g_bytes_get_data (text, NULL) : "";
  self->end = self->start + size;

  if (size >= strlen (BYTE_ORDER_MARK) &&
      memcmp (self->start, BYTE_ORDER_MARK, strlen (BYTE_ORDER_MARK)) == 0)
    self->start += strlen (BYTE_ORDER_MARK);

  for (const char *at = self->end;
       at > self->start && (at[-1] == CONTROL_Z || g_ascii_isspace (at[-1])); at--)
    if (at[-1] == CONTROL_Z)
      self->end = at - 1;

  self->dialect = sc_map_dialect_detect (self->start, self->end, first_row);
  return self;
}

ScMapSource *
sc_map_source_ref (ScMapSource *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_source (gpointer data)
{
  ScMapSource *self = data;

  sc_star_map_free (self->original);
  g_array_unref (self->rows);
  g_free (self->encoding);
  g_bytes_unref (self->text);
}

void
sc_map_source_unref (ScMapSource *self)
{
  g_atomic_rc_box_release_full (self, clear_source);
}

ScMapLine
sc_map_source_get_row (const ScMapSource *self, ScSystemId id)
{
  return sc_map_line_at (&self->dialect, self->start + g_array_index (self->rows, guint32, id),
                         self->end);
}
