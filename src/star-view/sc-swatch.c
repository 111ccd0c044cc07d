#include "star-view/sc-swatch.h"

#include "star/render/sc-star-cairo.h"

struct _ScSwatch {
  GtkWidget parent_instance;

  ScShape shape;
  guint32 colour;
  gboolean hollow;
};

G_DEFINE_FINAL_TYPE (ScSwatch, sc_swatch, GTK_TYPE_WIDGET)

static void
sc_swatch_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  ScSwatch *self = SC_SWATCH (widget);
  double width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  double radius = fmin (width, height) / 2.6 - 1;
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));

  /* The dark rim keeps a pale colour visible in the light style. */
  cairo_set_source_rgba (cr, 0, 0, 0, 0.6);
  sc_star_cairo_draw_shape (cr, self->shape, width / 2, height / 2, radius + 1, -G_PI_2);
  sc_star_cairo_set_colour (cr, self->colour, 1);
  sc_star_cairo_draw_shape (cr, self->shape, width / 2, height / 2, radius, -G_PI_2);

  if (self->hollow)
    {
      cairo_set_operator (cr, CAIRO_OPERATOR_CLEAR);
      sc_star_cairo_draw_shape (cr, self->shape, width / 2, height / 2, radius - 2, -G_PI_2);
    }

  cairo_destroy (cr);
}

static void
sc_swatch_class_init (ScSwatchClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = sc_swatch_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
sc_swatch_init (ScSwatch *self)
{
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
}

GtkWidget *
sc_swatch_new (ScShape shape, guint32 colour, int size)
{
  GtkWidget *self =
    g_object_new (SC_TYPE_SWATCH, "width-request", size, "height-request", size, NULL);

  sc_swatch_set (SC_SWATCH (self), shape, colour, FALSE);
  return self;
}

void
sc_swatch_set (ScSwatch *self, ScShape shape, guint32 colour, gboolean hollow)
{
  self->shape = shape;
  self->colour = colour;
  self->hollow = hollow;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
