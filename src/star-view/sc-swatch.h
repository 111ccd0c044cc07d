/* A marker's shape as a small widget, for legends, lists and buttons. */

#pragma once

#include "star/render/sc-star-overlay.h"

#include <gtk/gtk.h>

#define SC_TYPE_SWATCH (sc_swatch_get_type ())
G_DECLARE_FINAL_TYPE (ScSwatch, sc_swatch, SC, SWATCH, GtkWidget)

GtkWidget *sc_swatch_new (ScShape shape, guint32 colour, int size);

/* A @hollow one is only an outline. */
void sc_swatch_set (ScSwatch *self, ScShape shape, guint32 colour, gboolean hollow);
