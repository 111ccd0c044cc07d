/* Labelled fields for the members of a struct, as a table describes them.
 *
 * Signal: void edited (ScForm *, guint row, gpointer). */

#pragma once

#include "tile-view/panels/sc-value-field.h"

/* The member is a char *, an int, a double, a gboolean, an ScArgb or an enum, after its kind. A
 * file is a char * too. */
typedef struct {
  const char *label; /* marked with N_() */
  ScValueKind kind;
  gsize offset;
  double min, max;            /* of a number, unless both are 0 */
  const char *const *choices; /* marked with N_() */
} ScFormRow;

#define SC_TYPE_FORM (sc_form_get_type ())
G_DECLARE_FINAL_TYPE (ScForm, sc_form, SC, FORM, GtkGrid)

/* Call once. @rows must outlive the form. */
void sc_form_set_rows (ScForm *self, const ScFormRow *rows, guint n_rows);

ScValueField *sc_form_get_field (ScForm *self, guint row);
void sc_form_set_row_visible (ScForm *self, guint row, gboolean visible);

/* Shows the members of @record, or hides the form if that is NULL. */
void sc_form_load (ScForm *self, gconstpointer record);

/* Writes the value of one row into @record, and leaves the other members alone. */
void sc_form_store (ScForm *self, guint row, gpointer record);

/* A label as forms have them: all are equally wide, so that fields line up from form to form. */
GtkWidget *sc_form_create_label (const char *text);
