/* Printing a drawing through the system's Print dialog. */
#pragma once

#include <gtk/gtk.h>

#include "output/sc-drawing.h"

G_BEGIN_DECLS

/* Shows the dialog over @parent, and prints the pages of @drawing on sheets turned to suit them.
 * Each page is fitted to the sheet, unless the drawing is SC_DRAWING_TRUE_SCALE. The printer and
 * paper are remembered while the program runs. */
void sc_print_async (GtkWindow *parent,
                     ScDrawing *drawing,
                     GAsyncReadyCallback callback,
                     gpointer user_data);

/* The error is G_IO_ERROR_CANCELLED if the user chose not to print. */
gboolean sc_print_finish (GAsyncResult *result, GError **error);

G_END_DECLS
