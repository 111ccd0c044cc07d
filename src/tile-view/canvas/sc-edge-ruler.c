#include "tile-view/canvas/sc-edge-ruler.h"

#include <adwaita.h>
#include <math.h>

#define PADDING 3

struct _ScEdgeRuler {
  GtkWidget parent_instance;

  ScTileCanvas *canvas;
  gboolean horizontal;
  gboolean has_rover;
  int rover; /* the column or row that the rover is in */
};

G_DEFINE_FINAL_TYPE (ScEdgeRuler, sc_edge_ruler, GTK_TYPE_WIDGET)

/* Where the middle line of column or row @index crosses the middle of the view, since on an
 * isometric map it slants. It is taken through every second cell, as staggered cells zigzag. */
static double
get_crossing (ScEdgeRuler *self, int index)
{
  const ScGrid *grid = &sc_tile_canvas_get_map (self->canvas)->info.grid;
  const ScViewport *view = sc_tile_canvas_get_viewport (self->canvas);
  ScCell first = self->horizontal ? (ScCell){ index, 0 } : (ScCell){ 0, index };
  ScCell second = self->horizontal ? (ScCell){ index, 2 } : (ScCell){ 2, index };
  ScPoint a = sc_viewport_to_widget (view, sc_grid_get_cell_center (grid, first));
  ScPoint b = sc_viewport_to_widget (view, sc_grid_get_cell_center (grid, second));

  if (self->horizontal)
    return a.x + (view->height / 2.0 - a.y) * (b.x - a.x) / (b.y - a.y);
  return a.y + (view->width / 2.0 - a.x) * (b.y - a.y) / (b.x - a.x);
}

/* The least of 1, 2, 5, 10, 20… that is at least @minimum. */
static int
round_up_step (double minimum)
{
  double power = pow (10, floor (log10 (CLAMP (minimum, 1, 1e8))));

  return (int) (power * (minimum <= power       ? 1
                         : minimum <= 2 * power ? 2
                         : minimum <= 5 * power ? 5
                                                : 10));
}

/* Cells count from 0, as in Tiled, but their printed numbers from 1, and the rulers follow those.
 */
static int
get_first_number (ScEdgeRuler *self)
{
  gboolean numbered;

  g_object_get (self->canvas, "show-numbers", &numbered, NULL);
  return numbered ? 1 : 0;
}

static PangoLayout *
create_label (ScEdgeRuler *self, int number)
{
  g_autofree char *text = g_strdup_printf ("%d", number);

  return gtk_widget_create_pango_layout (GTK_WIDGET (self), text);
}

static graphene_size_t
measure_widest_label (ScEdgeRuler *self)
{
  const ScGrid *grid = &sc_tile_canvas_get_map (self->canvas)->info.grid;
  g_autoptr (PangoLayout) layout = create_label (
    self, grid->infinite ? -9999 : MAX (self->horizontal ? grid->width : grid->height, 99));
  int width, height;

  pango_layout_get_pixel_size (layout, &width, &height);
  return GRAPHENE_SIZE_INIT (width + 2 * PADDING, height + PADDING);
}

static void
append_label (ScEdgeRuler *self, GtkSnapshot *snapshot, int index, gboolean marked)
{
  GtkWidget *widget = GTK_WIDGET (self);
  g_autoptr (PangoLayout) layout = create_label (self, index + get_first_number (self));
  gboolean dark = adw_style_manager_get_dark (adw_style_manager_get_default ());
  GdkRGBA color = marked ? (GdkRGBA){ 1, 1, 1, 1 }
                  : dark ? (GdkRGBA){ 1, 1, 1, 0.65f }
                         : (GdkRGBA){ 0, 0, 0, 0.65f };
  double along = get_crossing (self, index);
  ScPoint middle = self->horizontal ? (ScPoint){ along, gtk_widget_get_height (widget) / 2.0 }
                                    : (ScPoint){ gtk_widget_get_width (widget) / 2.0, along };
  int width, height;

  pango_layout_get_pixel_size (layout, &width, &height);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (round (middle.x - width / 2.0),
                                                          round (middle.y - height / 2.0)));
  if (marked)
    gtk_snapshot_append_color (snapshot, &(GdkRGBA){ 0.11f, 0.44f, 0.85f, 1 },
                               &GRAPHENE_RECT_INIT (-PADDING, -1, width + 2 * PADDING, height + 2));
  gtk_snapshot_append_layout (snapshot, layout, &color);
  gtk_snapshot_restore (snapshot);
}

static void
sc_edge_ruler_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  ScEdgeRuler *self = SC_EDGE_RULER (widget);
  ScRect extent = sc_grid_get_extent (&sc_tile_canvas_get_map (self->canvas)->info.grid);
  int lowest = self->horizontal ? extent.x : extent.y;
  int highest = lowest + (self->horizontal ? extent.width : extent.height) - 1;
  int length = self->horizontal ? gtk_widget_get_width (widget) : gtk_widget_get_height (widget);
  graphene_size_t label = measure_widest_label (self);
  double room = self->horizontal ? label.width : label.height;
  double origin = get_crossing (self, 0);
  double pitch = (get_crossing (self, 2) - origin) / 2;

  if (!isnormal (pitch))
    return;

  int step = round_up_step (room / fabs (pitch));
  int first =
    (int) CLAMP (floor (fmin (-origin / pitch, (length - origin) / pitch)), lowest, highest);
  int last =
    (int) CLAMP (ceil (fmax (-origin / pitch, (length - origin) / pitch)), lowest, highest);

  int base = get_first_number (self);

  for (int index = -sc_floor_div (-first - base, step) * step - base; index <= last; index += step)
    if (!self->has_rover || fabs ((index - self->rover) * pitch) >= room - PADDING)
      append_label (self, snapshot, index, FALSE);

  if (self->has_rover && self->rover >= first && self->rover <= last)
    append_label (self, snapshot, self->rover, TRUE);
}

static void
sc_edge_ruler_measure (GtkWidget *widget,
                       GtkOrientation orientation,
                       int for_size,
                       int *minimum,
                       int *natural,
                       int *minimum_baseline,
                       int *natural_baseline)
{
  ScEdgeRuler *self = SC_EDGE_RULER (widget);
  graphene_size_t label = measure_widest_label (self);

  if (self->horizontal == (orientation == GTK_ORIENTATION_VERTICAL))
    *minimum = *natural = (int) (self->horizontal ? label.height : label.width);
}

static void
on_rover_moved (ScEdgeRuler *self, ScCanvasInput *input)
{
  ScPoint pixel;
  gboolean has_rover = sc_canvas_input_get_rover (input, &pixel);
  ScCell cell = sc_toolbox_pick (sc_tile_canvas_get_toolbox (self->canvas), pixel);
  int rover = self->horizontal ? cell.x : cell.y;

  if (has_rover != self->has_rover || rover != self->rover)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->has_rover = has_rover;
  self->rover = rover;
}

static void
on_document_changed (ScEdgeRuler *self, const ScTileChange *change)
{
  if (change->kinds & SC_TILE_CHANGE_MAP)
    gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
sc_edge_ruler_class_init (ScEdgeRulerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = sc_edge_ruler_snapshot;
  widget_class->measure = sc_edge_ruler_measure;
  gtk_widget_class_set_css_name (widget_class, "edgeruler");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
sc_edge_ruler_init (ScEdgeRuler *self)
{
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}

GtkWidget *
sc_edge_ruler_new (ScTileCanvas *canvas, ScCanvasInput *input, GtkOrientation orientation)
{
  ScEdgeRuler *self = g_object_new (SC_TYPE_EDGE_RULER, NULL);
  ScTileEditor *editor = sc_toolbox_get_editor (sc_tile_canvas_get_toolbox (canvas));

  self->canvas = canvas;
  self->horizontal = orientation == GTK_ORIENTATION_HORIZONTAL;

  g_signal_connect_object (canvas, "view-changed", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (canvas, "notify::show-numbers", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (input, "moved", G_CALLBACK (on_rover_moved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (sc_tile_editor_get_document (editor), "changed",
                           G_CALLBACK (on_document_changed), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
