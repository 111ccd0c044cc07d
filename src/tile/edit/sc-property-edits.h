/* Changes to lists of properties. These touch no document: make them on a copy. */

#pragma once

#include "tile/model/sc-properties.h"

/* Whether @name will do for @property, or for a new one if that is NULL, among @siblings. */
gboolean sc_properties_check_name (const ScProperties *siblings,
                                   const ScProperty *property,
                                   const char *name,
                                   GError **error);

/* Gives it another type. Its value stays if that type can hold it, or else becomes the default. */
void sc_property_convert (ScProperty *self, ScPropertyType type);

/* Makes the property @name of @self what it is in @other: replaced in its place, added or removed.
 */
void sc_properties_adopt (ScProperties *self, const ScProperties *other, const char *name);

/* @after is @before with one property renamed. Gives @self's property of that name the new name and
 * type too, unless it has one of the new name already. */
void sc_properties_adopt_rename (ScProperties *self,
                                 const ScProperties *before,
                                 const ScProperties *after);
