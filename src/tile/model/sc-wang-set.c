#include "tile/model/sc-wang-set.h"

#include "tile/model/sc-element.h"

static void
free_color (gpointer data)
{
  ScWangColor *color = data;

  g_free (color->name);
  g_free (color->class_name);
  sc_properties_free (color->properties);
  sc_element_unref (color->source);
  g_free (color);
}

static gpointer
copy_color (gconstpointer data, gpointer unused)
{
  ScWangColor *copy = g_memdup2 (data, sizeof (ScWangColor));

  copy->name = g_strdup (copy->name);
  copy->class_name = g_strdup (copy->class_name);
  copy->properties = sc_properties_copy (copy->properties);
  sc_element_ref (copy->source);
  return copy;
}

ScWangSet *
sc_wang_set_new (const char *name, ScWangType type)
{
  ScWangSet *self = g_new0 (ScWangSet, 1);

  self->name = g_strdup (name);
  self->class_name = g_strdup ("");
  self->type = type;
  self->tile = -1;
  self->colors = g_ptr_array_new_with_free_func (free_color);
  self->tiles = g_array_new (FALSE, FALSE, sizeof (ScWangTile));
  self->properties = sc_properties_new ();
  return self;
}

ScWangSet *
sc_wang_set_copy (const ScWangSet *self)
{
  ScWangSet *copy = g_memdup2 (self, sizeof *self);

  copy->name = g_strdup (self->name);
  copy->class_name = g_strdup (self->class_name);
  copy->colors = g_ptr_array_copy (self->colors, copy_color, NULL);
  copy->tiles = g_array_copy (self->tiles);
  copy->properties = sc_properties_copy (self->properties);
  sc_element_ref (copy->source);
  return copy;
}

void
sc_wang_set_free (ScWangSet *self)
{
  g_free (self->name);
  g_free (self->class_name);
  g_ptr_array_unref (self->colors);
  g_array_unref (self->tiles);
  sc_properties_free (self->properties);
  sc_element_unref (self->source);
  g_free (self);
}

ScWangColor *
sc_wang_set_add_color (ScWangSet *self, const char *name, ScArgb color)
{
  ScWangColor *added = g_new0 (ScWangColor, 1);

  added->name = g_strdup (name);
  added->class_name = g_strdup ("");
  added->color = color;
  added->tile = -1;
  added->probability = 1;
  added->properties = sc_properties_new ();
  g_ptr_array_add (self->colors, added);
  return added;
}

static gboolean
is_blank (const guint8 colors[SC_WANG_N_SLOTS])
{
  static const guint8 blank[SC_WANG_N_SLOTS];

  return memcmp (colors, blank, sizeof blank) == 0;
}

void
sc_wang_set_remove_color (ScWangSet *self, guint number)
{
  g_return_if_fail (number >= 1 && number <= self->colors->len);

  g_ptr_array_remove_index (self->colors, number - 1);
  for (guint i = self->tiles->len; i-- > 0;)
    {
      guint8 *colors = g_array_index (self->tiles, ScWangTile, i).colors;

      for (int slot = 0; slot < SC_WANG_N_SLOTS; slot++)
        colors[slot] = colors[slot] == number ? 0 : colors[slot] - (colors[slot] > number);
      if (is_blank (colors))
        g_array_remove_index (self->tiles, i);
    }
}

const ScWangTile *
sc_wang_set_find_tile (const ScWangSet *self, guint tile)
{
  for (guint i = 0; i < self->tiles->len; i++)
    if (g_array_index (self->tiles, ScWangTile, i).tile == tile)
      return &g_array_index (self->tiles, ScWangTile, i);
  return NULL;
}

void
sc_wang_set_set_tile (ScWangSet *self, guint tile, const guint8 colors[SC_WANG_N_SLOTS])
{
  const ScWangTile *old = sc_wang_set_find_tile (self, tile);
  guint index =
    old != NULL ? (guint) (old - &g_array_index (self->tiles, ScWangTile, 0)) : self->tiles->len;
  ScWangTile entry = { .tile = tile };

  memcpy (entry.colors, colors, sizeof entry.colors);
  if (old != NULL)
    g_array_remove_index (self->tiles, index);
  if (!is_blank (entry.colors))
    g_array_insert_val (self->tiles, index, entry);
}
