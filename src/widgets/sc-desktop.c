#include "config.h"

#include "widgets/sc-desktop.h"

GSettings *
sc_get_settings (void)
{
  static GSettings *settings;

  if (settings == NULL)
    settings = g_settings_new (SC_APP_ID);
  return settings;
}

void
sc_show_help (GtkWidget *parent, const char *topic)
{
  g_autofree char *uri = g_strconcat ("help:starchart/", topic != NULL ? topic : "index", NULL);

  gtk_show_uri (GTK_WINDOW (gtk_widget_get_root (parent)), uri, GDK_CURRENT_TIME);
}

void
sc_name_widget (GtkWidget *widget, const char *name)
{
  gtk_widget_set_tooltip_text (widget, name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}
