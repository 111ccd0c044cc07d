#include "tile-view/palettes/sc-swatches.h"

#include "tile-view/canvas/sc-bitmap.h"
#include "tile-view/sc-tile-text.h"
#include "tile/render/sc-painter.h"
#include "widgets/sc-desktop.h"

#define PICTURE_SIZE 32
#define COLUMNS 5
#define BAR_HEIGHT 4

struct _ScSwatches {
  AdwBin parent_instance;

  GtkGrid *grid; /* the arrow keys could not leave a flow box */
  GtkWidget *spacer;
  int columns;
  GPtrArray *items;
  ScArgb side; /* 0 unless they are units */
  double facing;
};

typedef struct {
  ScSwatchItem swatch;
  ScSwatches *owner;
  GtkWidget *button, *picture;
} Item;

G_DEFINE_FINAL_TYPE (ScSwatches, sc_swatches, ADW_TYPE_BIN)

static guint chosen_signal;

static void
item_free (gpointer data)
{
  Item *item = data;

  g_clear_pointer (&item->swatch.tile.tileset, sc_tileset_unref);
  g_free (item);
}

static void
draw_picture (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Item *item = data;
  const ScSwatchItem *swatch = &item->swatch;
  ScBox box = { 0, 0, width, height };

  if (swatch->tile.tileset != NULL && item->owner->side != 0)
    sc_paint_unit (cr, &swatch->tile, box, item->owner->side, item->owner->facing);
  else if (swatch->tile.tileset != NULL)
    sc_paint_tile (cr, &swatch->tile, box);

  sc_cairo_set_argb (cr, swatch->color, 1);
  cairo_rectangle (cr, 0, height - BAR_HEIGHT, width, BAR_HEIGHT);
  cairo_fill (cr);
}

static void
on_clicked (GtkToggleButton *button, Item *item)
{
  gtk_toggle_button_set_active (button, TRUE);
  g_signal_emit (item->owner, chosen_signal, 0, &item->swatch);
}

static void
sc_swatches_finalize (GObject *object)
{
  g_ptr_array_unref (SC_SWATCHES (object)->items);

  G_OBJECT_CLASS (sc_swatches_parent_class)->finalize (object);
}

static void
sc_swatches_class_init (ScSwatchesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sc_swatches_finalize;

  chosen_signal = g_signal_new ("chosen", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "swatches");
}

static void
sc_swatches_init (ScSwatches *self)
{
  self->items = g_ptr_array_new_with_free_func (item_free);
  self->grid =
    g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "valign", GTK_ALIGN_START, NULL);
  sc_swatches_set_columns (self, COLUMNS);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->grid));
}

void
sc_swatches_set_columns (ScSwatches *self, guint columns)
{
  /* It keeps the room of columns that are empty. */
  if (self->spacer != NULL)
    gtk_grid_remove (self->grid, self->spacer);
  self->spacer = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  self->columns = (int) columns;
  gtk_grid_attach (self->grid, self->spacer, 0, -1, self->columns, 1);
}

void
sc_swatches_clear (ScSwatches *self)
{
  for (guint i = 0; i < self->items->len; i++)
    gtk_grid_remove (self->grid, ((Item *) self->items->pdata[i])->button);
  g_ptr_array_set_size (self->items, 0);
}

void
sc_swatches_add (ScSwatches *self, const char *name, const ScSwatchItem *swatch)
{
  Item *item = g_new0 (Item, 1);
  GtkBox *content = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 2));
  g_autofree char *caption = g_strdup (name);
  char *space = strchr (caption, ' ');

  /* A label that wraps by itself would be as wide as its longest word. */
  if (space != NULL)
    *space = '\n';

  item->swatch = *swatch;
  item->owner = self;
  if (swatch->tile.tileset != NULL)
    sc_tileset_ref (swatch->tile.tileset);

  item->picture =
    g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", PICTURE_SIZE, "content-height",
                  PICTURE_SIZE, "halign", GTK_ALIGN_CENTER, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (item->picture), draw_picture, item, NULL);
  gtk_box_append (content, item->picture);
  gtk_box_append (content,
                  g_object_new (GTK_TYPE_LABEL, "label", caption, "ellipsize", PANGO_ELLIPSIZE_END,
                                "justify", GTK_JUSTIFY_CENTER, "max-width-chars", 1, NULL));

  item->button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", content, "has-frame", FALSE,
                               "focus-on-click", FALSE, NULL);
  sc_name_widget (item->button, name);
  g_signal_connect (item->button, "clicked", G_CALLBACK (on_clicked), item);

  gtk_grid_attach (self->grid, item->button, (int) self->items->len % self->columns,
                   (int) self->items->len / self->columns, 1, 1);
  g_ptr_array_add (self->items, item);
}

void
sc_swatches_select (ScSwatches *self, ScSwatchFunc matches, gconstpointer data)
{
  gboolean found = FALSE;

  for (guint i = 0; i < self->items->len; i++)
    {
      const Item *item = self->items->pdata[i];
      gboolean active = !found && matches (&item->swatch, data);

      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (item->button), active);
      found |= active;
    }
}

gboolean
sc_swatch_item_has_tile (const ScSwatchItem *swatch, gconstpointer tile)
{
  const ScTileRef *wanted = tile;

  return wanted->tileset != NULL && wanted->id == swatch->tile.id &&
         sc_tileset_is_same (wanted->tileset, swatch->tile.tileset);
}

void
sc_swatches_set_livery (ScSwatches *self, ScArgb side, double facing)
{
  if (side == self->side && facing == self->facing)
    return;

  self->side = side;
  self->facing = facing;
  for (guint i = 0; i < self->items->len; i++)
    gtk_widget_queue_draw (((Item *) self->items->pdata[i])->picture);
}

void
sc_swatches_set_tiles (ScSwatches *self, const GArray *tiles)
{
  sc_swatches_clear (self);
  for (guint i = 0; i < tiles->len; i++)
    {
      const ScTileRef *tile = &g_array_index (tiles, ScTileRef, i);
      g_autofree char *name = sc_describe_tile (tile);

      sc_swatches_add (self, name, &(ScSwatchItem){ *tile });
    }
}
