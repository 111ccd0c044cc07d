/* The fields of the tile editor's dialogs by their ids, and their previews. */

#pragma once

#include "tile/model/sc-tile-types.h"
#include "widgets/sc-dialog.h"

/* For accepting: makes a number count that is still being typed. */
void sc_dialog_take_typing (ScDialog *dialog);

/* Of a spin button. */
int sc_dialog_get_int (ScDialog *dialog, const char *id);
void sc_dialog_set_int (ScDialog *dialog, const char *id, int value);

/* Of a drop-down. */
guint sc_dialog_get_choice (ScDialog *dialog, const char *id);
void sc_dialog_set_choice (ScDialog *dialog, const char *id, guint position);

/* Of a check button. */
gboolean sc_dialog_get_check (ScDialog *dialog, const char *id);
void sc_dialog_set_check (ScDialog *dialog, const char *id, gboolean active);

/* Gives a name to the plain button inside a colour button, which is what takes the focus. */
void sc_dialog_name_color (ScDialog *dialog, const char *id, const char *name);

/* Lets Enter in the spin buttons among these fields accept the dialog, as it does in an entry. */
void sc_dialog_accept_on_enter (ScDialog *dialog, const char *const *ids);

/* Does that too, and calls @changed now and whenever one of the fields has a new value. */
void sc_dialog_watch_fields (ScDialog *dialog,
                             const char *const *ids,
                             void (*changed) (ScDialog *dialog));

/* A context on an image the size of @area, in whose middle @bounds of user space fit, enlarged at
 * most @max_zoom times. It is clipped to them. Finishing paints it on @cr, and destroys it. */
cairo_t *sc_preview_begin (GtkWidget *area, ScBox bounds, double max_zoom);
void sc_preview_finish (cairo_t *picture, cairo_t *cr, GtkWidget *area);
