#include "tile-view/dialogs/sc-dialog-fields.h"

#include "tile-view/canvas/sc-bitmap.h"
#include "widgets/sc-desktop.h"

#include <math.h>

void
sc_dialog_take_typing (ScDialog *dialog)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (dialog));
  GtkWidget *field = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_SPIN_BUTTON) : NULL;

  if (field != NULL)
    gtk_spin_button_update (GTK_SPIN_BUTTON (field));
}

int
sc_dialog_get_int (ScDialog *dialog, const char *id)
{
  return gtk_spin_button_get_value_as_int (sc_dialog_get_object (dialog, id));
}

void
sc_dialog_set_int (ScDialog *dialog, const char *id, int value)
{
  gtk_spin_button_set_value (sc_dialog_get_object (dialog, id), value);
}

guint
sc_dialog_get_choice (ScDialog *dialog, const char *id)
{
  return gtk_drop_down_get_selected (sc_dialog_get_object (dialog, id));
}

void
sc_dialog_set_choice (ScDialog *dialog, const char *id, guint position)
{
  gtk_drop_down_set_selected (sc_dialog_get_object (dialog, id), position);
}

gboolean
sc_dialog_get_check (ScDialog *dialog, const char *id)
{
  return gtk_check_button_get_active (sc_dialog_get_object (dialog, id));
}

void
sc_dialog_set_check (ScDialog *dialog, const char *id, gboolean active)
{
  gtk_check_button_set_active (sc_dialog_get_object (dialog, id), active);
}

void
sc_dialog_name_color (ScDialog *dialog, const char *id, const char *name)
{
  sc_name_widget (gtk_widget_get_first_child (sc_dialog_get_object (dialog, id)), name);
}

void
sc_dialog_accept_on_enter (ScDialog *dialog, const char *const *ids)
{
  for (const char *const *id = ids; *id != NULL; id++)
    {
      gpointer field = sc_dialog_get_object (dialog, *id);

      if (GTK_IS_EDITABLE (field))
        g_object_set (gtk_editable_get_delegate (field), "activates-default", TRUE, NULL);
    }
}

/* A spin button takes what was typed when it loses the focus, which it also does as the dialog
 * closes, when its fields can no longer be found. */
static void
on_field_changed (ScDialog *dialog, GParamSpec *pspec, GObject *field)
{
  void (*changed) (ScDialog *) = g_object_get_data (G_OBJECT (dialog), "sc-fields-changed");

  if (gtk_widget_get_visible (GTK_WIDGET (dialog)))
    changed (dialog);
}

void
sc_dialog_watch_fields (ScDialog *dialog,
                        const char *const *ids,
                        void (*changed) (ScDialog *dialog))
{
  g_object_set_data (G_OBJECT (dialog), "sc-fields-changed", changed);

  for (const char *const *id = ids; *id != NULL; id++)
    {
      GObject *field = sc_dialog_get_object (dialog, *id);
      const char *signal = GTK_IS_SPIN_BUTTON (field)     ? "notify::value"
                           : GTK_IS_DROP_DOWN (field)     ? "notify::selected"
                           : GTK_IS_COLOR_CHOOSER (field) ? "notify::rgba"
                                                          : "notify::active";

      g_signal_connect_object (field, signal, G_CALLBACK (on_field_changed), dialog,
                               G_CONNECT_SWAPPED);
    }

  sc_dialog_accept_on_enter (dialog, ids);
  changed (dialog);
}

cairo_t *
sc_preview_begin (GtkWidget *area, ScBox bounds, double max_zoom)
{
  int width = gtk_widget_get_width (area), height = gtk_widget_get_height (area);
  cairo_t *picture =
    sc_bitmap_begin ((ScRect){ 0, 0, width, height }, gtk_widget_get_scale_factor (area));
  double zoom = fmin (fmin (width / bounds.width, height / bounds.height), max_zoom);
  ScRect place = { 0, 0, (int) ceil (bounds.width * zoom), (int) ceil (bounds.height * zoom) };

  cairo_translate (picture, floor ((width - place.width) / 2.0),
                   floor ((height - place.height) / 2.0));
  cairo_rectangle (picture, 0, 0, place.width, place.height);
  cairo_clip (picture);
  cairo_scale (picture, zoom, zoom);
  cairo_translate (picture, -bounds.x, -bounds.y);
  return picture;
}

void
sc_preview_finish (cairo_t *picture, cairo_t *cr, GtkWidget *area)
{
  double scale = 1.0 / gtk_widget_get_scale_factor (area);

  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, cairo_get_target (picture), 0, 0);
  cairo_paint (cr);
  cairo_destroy (picture);
}
