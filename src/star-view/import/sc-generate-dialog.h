#pragma once

#include <gtk/gtk.h>

/* Asks what kind of galaxy to invent, and opens it in a new tab of @parent. */
void sc_generate_dialog_present (GtkWindow *parent);
