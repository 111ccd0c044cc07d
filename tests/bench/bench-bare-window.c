/* The least that a libadwaita program with a GtkGLArea can be: the peer for the time to launch. */

#include <adwaita.h>
#include <epoxy/gl.h>

static gboolean
render (void)
{
  glClearColor (0.05f, 0.08f, 0.2f, 1);
  glClear (GL_COLOR_BUFFER_BIT);
  return TRUE;
}

static void
activate (GtkApplication *application)
{
  GtkWidget *area = gtk_gl_area_new ();

  g_signal_connect (area, "render", G_CALLBACK (render), NULL);
  gtk_window_present (g_object_new (ADW_TYPE_APPLICATION_WINDOW, "application", application,
                                    "default-width", 1280, "default-height", 820, "content", area,
                                    NULL));
}

int
main (int argc, char **argv)
{
  g_autoptr (AdwApplication) application =
    adw_application_new ("org.starchart.BareWindow", G_APPLICATION_DEFAULT_FLAGS);

  g_signal_connect (application, "activate", G_CALLBACK (activate), NULL);
  return g_application_run (G_APPLICATION (application), argc, argv);
}
