#include "tile-view/canvas/sc-zoom-gestures.h"

#include <math.h>

/* A touchpad's scroll of this many pixels doubles the zoom. */
#define PIXELS_PER_DOUBLING 120

typedef struct {
  ScTileCanvas *canvas;
  ScPoint pointer;
  double pinch_zoom;  /* at the start of a pinch */
  double wheel_steps; /* the fraction of a step that a fine wheel has turned */
} Zooming;

static void
on_motion (Zooming *self, double x, double y)
{
  self->pointer = (ScPoint){ x, y };
}

static gboolean
on_scroll (Zooming *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  double zoom = sc_tile_canvas_get_viewport (self->canvas)->zoom;

  if (!(gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (controller)) &
        GDK_CONTROL_MASK))
    return GDK_EVENT_PROPAGATE;

  if (gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_SURFACE)
    {
      sc_tile_canvas_set_zoom (self->canvas, zoom * exp2 (-dy / PIXELS_PER_DOUBLING),
                               &self->pointer);
      return GDK_EVENT_STOP;
    }

  int steps = (int) (self->wheel_steps - dy);

  self->wheel_steps -= dy + steps;
  if (steps != 0)
    sc_tile_canvas_set_zoom (self->canvas, sc_viewport_step_zoom (zoom, steps), &self->pointer);
  return GDK_EVENT_STOP;
}

static void
on_pinch_begin (Zooming *self, GdkEventSequence *sequence, GtkGesture *gesture)
{
  /* This cancels the stroke that the first finger began. */
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_gesture_get_bounding_box_center (gesture, &self->pointer.x, &self->pointer.y);
  self->pinch_zoom = sc_tile_canvas_get_viewport (self->canvas)->zoom;
}

static void
on_pinch (Zooming *self, double scale, GtkGesture *gesture)
{
  ScPoint before = self->pointer;

  gtk_gesture_get_bounding_box_center (gesture, &self->pointer.x, &self->pointer.y);
  sc_tile_canvas_scroll_by (self->canvas, before.x - self->pointer.x, before.y - self->pointer.y);
  sc_tile_canvas_set_zoom (self->canvas, self->pinch_zoom * scale, &self->pointer);
}

void
sc_zoom_gestures_attach (ScTileCanvas *canvas)
{
  Zooming *self = g_new0 (Zooming, 1);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *scroll =
    gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  GtkGesture *pinch = gtk_gesture_zoom_new ();

  self->canvas = canvas;
  g_object_set_data_full (G_OBJECT (canvas), "sc-zoom-gestures", self, g_free);

  g_signal_connect_swapped (motion, "enter", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), self);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (on_pinch_begin), self);
  g_signal_connect_swapped (pinch, "scale-changed", G_CALLBACK (on_pinch), self);

  gtk_widget_add_controller (GTK_WIDGET (canvas), motion);
  gtk_widget_add_controller (GTK_WIDGET (canvas), scroll);
  gtk_widget_add_controller (GTK_WIDGET (canvas), GTK_EVENT_CONTROLLER (pinch));
}
