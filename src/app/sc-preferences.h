#pragma once

#include <gtk/gtk.h>

/* Loads the style sheets, and keeps the light or dark style as the settings have it. */
void sc_preferences_apply_style (void);

void sc_preferences_present (GtkWidget *parent);
