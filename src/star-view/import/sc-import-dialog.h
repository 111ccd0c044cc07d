#pragma once

#include <gtk/gtk.h>

/* Previews @catalogue, a CSV or TSV file, as a star map, and opens that in a new tab of @parent. */
void sc_import_dialog_present (GtkWindow *parent, GFile *catalogue);
