#pragma once

#include <gtk/gtk.h>

/* The application's settings, which live as long as the process. */
GSettings *sc_get_settings (void);

/* Opens help/C/@topic.page, or the front page if @topic is NULL. */
void sc_show_help (GtkWidget *parent, const char *topic);

/* Names a control that has no label of its own, for screen readers and as its tooltip. */
void sc_name_widget (GtkWidget *widget, const char *name);
