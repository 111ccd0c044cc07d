#include "tile/model/sc-map-object.h"

#include "tile/model/sc-element.h"
#include "tile/model/sc-tileset.h"

static const ScText default_text = {
  .text = (char *) "",
  .font_family = (char *) "sans-serif",
  .pixel_size = 16,
  .color = 0xff000000u,
  .kerning = TRUE,
};

static ScText *
copy_text (const ScText *text)
{
  ScText *copy = g_memdup2 (text, sizeof *text);

  copy->text = g_strdup (text->text);
  copy->font_family = g_strdup (text->font_family);
  return copy;
}

static void
free_text (ScText *text)
{
  g_free (text->text);
  g_free (text->font_family);
  g_free (text);
}

void
sc_map_object_set_shape (ScMapObject *self, ScObjectShape shape)
{
  self->shape = shape;

  if (shape != SC_SHAPE_POLYGON && shape != SC_SHAPE_POLYLINE)
    g_clear_pointer (&self->points, g_array_unref);
  else if (self->points == NULL)
    self->points = g_array_new (FALSE, FALSE, sizeof (ScPoint));

  if (shape != SC_SHAPE_TEXT)
    g_clear_pointer (&self->text, free_text);
  else if (self->text == NULL)
    self->text = copy_text (&default_text);
}

ScMapObject *
sc_map_object_new (ScObjectShape shape)
{
  ScMapObject *self = g_atomic_rc_box_new0 (ScMapObject);

  self->name = g_strdup ("");
  self->class_name = g_strdup ("");
  self->opacity = 1;
  self->visible = TRUE;
  self->properties = sc_properties_new ();
  sc_map_object_set_shape (self, shape);
  return self;
}

ScMapObject *
sc_map_object_copy (const ScMapObject *self)
{
  ScMapObject *copy = g_atomic_rc_box_dup (sizeof *self, (gpointer) self);

  copy->name = g_strdup (self->name);
  copy->class_name = g_strdup (self->class_name);
  copy->points = self->points != NULL ? g_array_copy (self->points) : NULL;
  copy->text = self->text != NULL ? copy_text (self->text) : NULL;
  copy->properties = sc_properties_copy (self->properties);
  if (copy->template != NULL)
    sc_template_ref (copy->template);
  sc_element_ref (copy->source);
  return copy;
}

ScMapObject *
sc_map_object_ref (ScMapObject *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_object (gpointer data)
{
  ScMapObject *self = data;

  sc_map_object_set_shape (self, SC_SHAPE_RECTANGLE);
  g_free (self->name);
  g_free (self->class_name);
  sc_properties_free (self->properties);
  g_clear_pointer (&self->template, sc_template_unref);
  sc_element_unref (self->source);
}

void
sc_map_object_unref (ScMapObject *self)
{
  g_atomic_rc_box_release_full (self, clear_object);
}

gsize
sc_map_object_get_memory (const ScMapObject *self)
{
  return sizeof *self + self->properties->len * 2 * sizeof (ScProperty) +
         (self->points != NULL ? self->points->len * sizeof (ScPoint) : 0) +
         (self->text != NULL ? strlen (self->text->text) : 0);
}

ScTemplate *
sc_template_new (void)
{
  return g_atomic_rc_box_new0 (ScTemplate);
}

ScTemplate *
sc_template_ref (ScTemplate *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_template (gpointer data)
{
  ScTemplate *self = data;

  sc_file_ref_clear (&self->ref);
  g_clear_pointer (&self->object, sc_map_object_unref);
  g_clear_pointer (&self->tileset, sc_tileset_unref);
  sc_element_unref (self->source);
}

void
sc_template_unref (ScTemplate *self)
{
  g_atomic_rc_box_release_full (self, clear_template);
}
