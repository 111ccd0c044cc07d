#include "tile-view/canvas/sc-minimap.h"

#include "tile-view/canvas/sc-bitmap.h"
#include "tile-view/canvas/sc-map-picture.h"

#include <glib/gi18n.h>
#include <math.h>

#define LONG_SIDE 160
#define MARGIN 18
#define MIN_SIDE 24
#define MIN_FRAME 6

/* It follows a stroke this many milliseconds late, so that painting keeps its speed. */
#define UPDATE_DELAY 400

struct _ScMinimap {
  GtkWidget parent_instance;

  ScTileCanvas *canvas;
  ScMapPicture *picture;
  ScViewport viewport;
  guint refit;
};

G_DEFINE_FINAL_TYPE (ScMinimap, sc_minimap, GTK_TYPE_WIDGET)

static void
append_frame (GtkSnapshot *snapshot, graphene_rect_t bounds, float width, GdkRGBA color)
{
  GskRoundedRect outline;

  gsk_rounded_rect_init_from_rect (&outline, &bounds, 0);
  gtk_snapshot_append_border (snapshot, &outline, (float[]){ width, width, width, width },
                              (GdkRGBA[]){ color, color, color, color });
}

static void
sc_minimap_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  ScMinimap *self = SC_MINIMAP (widget);
  graphene_rect_t all = GRAPHENE_RECT_INIT (0, 0, self->viewport.width, self->viewport.height);
  ScRect visible = sc_viewport_get_visible (sc_tile_canvas_get_viewport (self->canvas));
  ScBox box = sc_viewport_box_to_widget (&self->viewport, sc_box_from_rect (visible));
  graphene_rect_t frame =
    GRAPHENE_RECT_INIT (round (box.x), round (box.y), round (box.width), round (box.height));

  if (!gtk_widget_get_can_target (widget))
    return;

  sc_map_picture_snapshot (self->picture, snapshot, &self->viewport);
  append_frame (snapshot, all, 3, (GdkRGBA){ 0.1f, 0.1f, 0.1f, 1 });
  append_frame (snapshot, all, 1, (GdkRGBA){ 0.6f, 0.6f, 0.6f, 1 });

  graphene_rect_inset (&frame, MIN (frame.size.width - MIN_FRAME, 0) / 2,
                       MIN (frame.size.height - MIN_FRAME, 0) / 2);
  graphene_rect_intersection (&frame, &all, &frame);
  append_frame (snapshot, frame, 2, (GdkRGBA){ 0, 0, 0, 0.6f });
  append_frame (snapshot, frame, 1, (GdkRGBA){ 1, 1, 1, 1 });
}

static void
update_need (ScMinimap *self)
{
  ScRect visible = sc_viewport_get_visible (sc_tile_canvas_get_viewport (self->canvas));
  gboolean all_shown = sc_rect_equal (sc_rect_union (visible, self->viewport.content), visible);

  gtk_widget_set_can_target (GTK_WIDGET (self),
                             !all_shown && !sc_tile_canvas_get_game_view (self->canvas));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean
fit_map (gpointer user_data)
{
  ScMinimap *self = user_data;
  ScViewport *view = &self->viewport;
  ScRect bounds =
    sc_box_round_out (sc_tile_map_get_pixel_bounds (sc_tile_canvas_get_map (self->canvas)));

  view->content = bounds;
  view->zoom = (double) LONG_SIDE / MAX (MAX (bounds.width, bounds.height), 1);
  view->width = MAX ((int) round (bounds.width * view->zoom), MIN_SIDE);
  view->height = MAX ((int) round (bounds.height * view->zoom), MIN_SIDE);
  sc_viewport_center_on (
    view, (ScPoint){ bounds.x + bounds.width / 2.0, bounds.y + bounds.height / 2.0 });

  gtk_widget_set_size_request (GTK_WIDGET (self), view->width, view->height);
  update_need (self);
  self->refit = 0;
  return G_SOURCE_REMOVE;
}

static void
on_document_changed (ScMinimap *self, const ScTileChange *change)
{
  gboolean infinite = sc_tile_canvas_get_map (self->canvas)->info.grid.infinite;

  if (self->refit == 0 && (infinite || (change->kinds & SC_TILE_CHANGE_MAP)))
    self->refit = g_timeout_add (infinite ? UPDATE_DELAY : 0, fit_map, self);
}

static void
on_drag (ScMinimap *self, double dx, double dy, GtkGesture *gesture)
{
  ScPoint point;

  gtk_gesture_get_bounding_box_center (gesture, &point.x, &point.y);
  sc_tile_canvas_center_on (self->canvas, sc_viewport_to_map (&self->viewport, point));
}

static void
sc_minimap_dispose (GObject *object)
{
  ScMinimap *self = SC_MINIMAP (object);

  g_clear_handle_id (&self->refit, g_source_remove);
  g_clear_pointer (&self->picture, sc_map_picture_free);
  g_clear_object (&self->canvas);

  G_OBJECT_CLASS (sc_minimap_parent_class)->dispose (object);
}

static void
sc_minimap_class_init (ScMinimapClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sc_minimap_dispose;
  widget_class->snapshot = sc_minimap_snapshot;
  gtk_widget_class_set_css_name (widget_class, "minimap");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
sc_minimap_init (ScMinimap *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Minimap"), -1);
}

GtkWidget *
sc_minimap_new (ScTileCanvas *canvas)
{
  ScMinimap *self =
    g_object_new (SC_TYPE_MINIMAP, "overflow", GTK_OVERFLOW_HIDDEN, "halign", GTK_ALIGN_END,
                  "valign", GTK_ALIGN_END, "margin-end", MARGIN, "margin-bottom", MARGIN, NULL);
  ScTileEditor *editor = sc_toolbox_get_editor (sc_tile_canvas_get_toolbox (canvas));

  self->canvas = g_object_ref (canvas);
  self->picture = sc_map_picture_new (GTK_WIDGET (self), editor, UPDATE_DELAY);
  sc_map_picture_set_look (self->picture, &(ScMapLook){ .objects = TRUE });
  fit_map (self);

  g_signal_connect_object (canvas, "view-changed", G_CALLBACK (update_need), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (canvas, "notify::game-view", G_CALLBACK (update_need), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (sc_tile_editor_get_document (editor), "changed",
                           G_CALLBACK (on_document_changed), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
