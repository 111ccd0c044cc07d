#include "tile/edit/sc-property-edits.h"

#include "base/sc-error.h"
#include "base/sc-number.h"

#include <glib/gi18n.h>
#include <math.h>

gboolean
sc_properties_check_name (const ScProperties *siblings,
                          const ScProperty *property,
                          const char *name,
                          GError **error)
{
  const ScProperty *holder = sc_properties_find (siblings, name);

  if (*name == '\0')
    return sc_fail (error, SC_ERROR_INVALID, _ ("Give the property a name."));
  if (holder != NULL && holder != property)
    return sc_fail (error, SC_ERROR_REFUSED, _ ("There is already a property called “%s”."), name);
  return TRUE;
}

static char *
convert_value (const char *value, ScPropertyType type)
{
  char text[SC_NUMBER_SIZE];
  double number;
  ScArgb color;

  if (!sc_number_parse (value, -1, '.', &number))
    number = g_str_equal (value, "true");

  switch (type)
    {
    case SC_PROPERTY_STRING:
      return g_strdup (value);
    case SC_PROPERTY_INT:
      return g_strdup_printf ("%d", fabs (number) <= G_MAXINT ? (int) round (number) : 0);
    case SC_PROPERTY_OBJECT:
      return g_strdup_printf ("%d", number >= 0 && number <= G_MAXINT ? (int) number : 0);
    case SC_PROPERTY_FLOAT:
      return g_strdup (sc_number_format (number, text));
    case SC_PROPERTY_BOOL:
      return g_strdup (number != 0 ? "true" : "false");
    case SC_PROPERTY_COLOR:
      return sc_argb_parse (value, &color) ? sc_argb_to_string (color, TRUE) : g_strdup ("");
    default:
      return g_strdup ("");
    }
}

void
sc_property_convert (ScProperty *self, ScPropertyType type)
{
  if (self->type == type)
    return;

  g_autofree char *old_value = self->value;

  self->type = type;
  self->value = convert_value (old_value, type);
  g_clear_object (&self->file);
  g_clear_pointer (&self->custom_type, g_free);
  g_clear_pointer (&self->members, sc_properties_free);
  if (type == SC_PROPERTY_CLASS || type == SC_PROPERTY_LIST)
    self->members = sc_properties_new ();
}

void
sc_properties_adopt (ScProperties *self, const ScProperties *other, const char *name)
{
  const ScProperty *wanted = sc_properties_find (other, name);
  guint index;

  if (wanted == NULL)
    sc_properties_remove (self, name);
  else if (g_ptr_array_find (self, sc_properties_find (self, name), &index))
    {
      sc_property_free (self->pdata[index]);
      self->pdata[index] = sc_property_copy (wanted);
    }
  else
    g_ptr_array_add (self, sc_property_copy (wanted));
}

void
sc_properties_adopt_rename (ScProperties *self,
                            const ScProperties *before,
                            const ScProperties *after)
{
  for (guint i = 0; i < after->len; i++)
    {
      const ScProperty *renamed = after->pdata[i];

      if (sc_properties_find (self, renamed->name) != NULL)
        continue;

      /* Past the end of @before is one that was inherited, and so has no old name here. */
      if (i >= before->len)
        {
          g_ptr_array_add (self, sc_property_copy (renamed));
          continue;
        }

      const ScProperty *old = before->pdata[i];
      ScProperty *own = sc_properties_find (self, old->name);

      if (own != NULL)
        {
          sc_replace_string (&own->name, renamed->name);
          sc_property_convert (own, renamed->type);
        }
    }
}
