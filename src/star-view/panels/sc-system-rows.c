#include "star-view/panels/sc-system-rows.h"

typedef enum {
  CLICK_NONE,
  CLICK_PRESSED,
  CLICK_ANSWERED,
} Click;

struct _ScSystemRows {
  GObject parent_instance;

  ScStarSelection *selection;
  ScIdList *list;
  Click click;

  /* Rows of the list that the view has not been told of yet. */
  guint gap_start;
  guint gap_length;
};

static guint
to_list_position (ScSystemRows *self, guint position)
{
  return position < self->gap_start ? position : position + self->gap_length;
}

static GType
get_item_type (GListModel *model)
{
  return SC_TYPE_ID_ITEM;
}

static guint
get_n_items (GListModel *model)
{
  ScSystemRows *self = SC_SYSTEM_ROWS (model);

  return sc_id_list_get_ids (self->list)->len - self->gap_length;
}

static gpointer
get_item (GListModel *model, guint position)
{
  ScSystemRows *self = SC_SYSTEM_ROWS (model);

  if (position >= get_n_items (model))
    return NULL;

  return g_list_model_get_item (G_LIST_MODEL (self->list), to_list_position (self, position));
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static gboolean
is_selected (GtkSelectionModel *model, guint position)
{
  ScSystemRows *self = SC_SYSTEM_ROWS (model);

  return position < get_n_items (G_LIST_MODEL (self)) &&
         sc_star_selection_contains (
           self->selection, sc_id_list_get_id (self->list, to_list_position (self, position)));
}

static void
select_positions (ScSystemRows *self, const GtkBitset *positions, ScSelectMode mode)
{
  g_autoptr (GArray) ids = sc_system_ids_new ();
  const GArray *rows = sc_id_list_get_ids (self->list);
  GtkBitsetIter iter;
  guint position;

  for (gboolean more = gtk_bitset_iter_init_first (&iter, positions, &position);
       more && position < rows->len; more = gtk_bitset_iter_next (&iter, &position))
    g_array_append_val (ids, g_array_index (rows, ScSystemId, position));

  if (ids->len > 0 || mode == SC_SELECT_REPLACE)
    sc_star_selection_select_many (self->selection, (gconstpointer) ids->data, ids->len, mode);
}

/* A plain click also lets go of the systems that the table does not list. */
static gboolean
set_selection (GtkSelectionModel *model, GtkBitset *selected, GtkBitset *mask)
{
  ScSystemRows *self = SC_SYSTEM_ROWS (model);
  g_autoptr (GtkBitset) added = gtk_bitset_copy (mask);
  g_autoptr (GtkBitset) removed = gtk_bitset_copy (mask);
  gboolean is_repeat = self->click == CLICK_ANSWERED;

  self->click = self->click == CLICK_PRESSED ? CLICK_ANSWERED : CLICK_NONE;
  if (is_repeat)
    return TRUE;

  gtk_bitset_intersect (added, selected);
  gtk_bitset_subtract (removed, selected);

  if (gtk_bitset_get_size (mask) >= get_n_items (G_LIST_MODEL (self)))
    {
      select_positions (self, added, SC_SELECT_REPLACE);
      return TRUE;
    }

  select_positions (self, removed, SC_SELECT_REMOVE);
  select_positions (self, added, SC_SELECT_ADD);
  return TRUE;
}

static void
selection_model_init (GtkSelectionModelInterface *iface)
{
  iface->is_selected = is_selected;
  iface->set_selection = set_selection;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (ScSystemRows,
                               sc_system_rows,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init)
                                 G_IMPLEMENT_INTERFACE (GTK_TYPE_SELECTION_MODEL,
                                                        selection_model_init))

static void
sc_system_rows_finalize (GObject *object)
{
  ScSystemRows *self = SC_SYSTEM_ROWS (object);

  g_object_unref (self->selection);
  g_object_unref (self->list);

  G_OBJECT_CLASS (sc_system_rows_parent_class)->finalize (object);
}

static void
sc_system_rows_class_init (ScSystemRowsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sc_system_rows_finalize;
}

static void
sc_system_rows_init (ScSystemRows *self)
{
  self->list = sc_id_list_new ();
}

ScSystemRows *
sc_system_rows_new (ScStarSelection *selection)
{
  ScSystemRows *self = g_object_new (SC_TYPE_SYSTEM_ROWS, NULL);

  self->selection = g_object_ref (selection);
  return self;
}

/* GTK 4.8.3 selects on the press and again on the release, so a Ctrl+click would undo itself. */
static gboolean
note_event (ScSystemRows *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_BUTTON_PRESS || type == GDK_KEY_PRESS)
    self->click = type == GDK_BUTTON_PRESS ? CLICK_PRESSED : CLICK_NONE;
  return GDK_EVENT_PROPAGATE;
}

void
sc_system_rows_show_in (ScSystemRows *self, GtkColumnView *view)
{
  GtkEventController *events = gtk_event_controller_legacy_new ();

  gtk_event_controller_set_propagation_phase (events, GTK_PHASE_CAPTURE);
  g_signal_connect_object (events, "event", G_CALLBACK (note_event), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (view), events);
  gtk_column_view_set_model (view, GTK_SELECTION_MODEL (self));
}

void
sc_system_rows_set_ids (ScSystemRows *self, GArray *ids)
{
  g_autoptr (GArray) old = g_array_ref (sc_id_list_get_ids (self->list));
  guint n_shared = MIN (old->len, ids->len);
  guint head = 0;
  guint tail = 0;

  while (head < n_shared &&
         g_array_index (old, guint32, head) == g_array_index (ids, guint32, head))
    head++;
  while (head + tail < n_shared && g_array_index (old, guint32, old->len - 1 - tail) ==
                                     g_array_index (ids, guint32, ids->len - 1 - tail))
    tail++;

  guint n_removed = old->len - head - tail;
  guint n_added = ids->len - head - tail;

  sc_id_list_set_ids (self->list, ids);

  /* Told of a removal and an addition at once, GTK fetches every new row to look for the old. */
  self->gap_start = head;
  self->gap_length = n_added;
  if (n_removed > 0)
    g_list_model_items_changed (G_LIST_MODEL (self), head, n_removed, 0);

  self->gap_length = 0;
  if (n_added > 0)
    g_list_model_items_changed (G_LIST_MODEL (self), head, 0, n_added);
}

ScIdList *
sc_system_rows_get_list (ScSystemRows *self)
{
  return self->list;
}

void
sc_system_rows_update_selection (ScSystemRows *self)
{
  guint n_rows = get_n_items (G_LIST_MODEL (self));

  if (n_rows > 0)
    gtk_selection_model_selection_changed (GTK_SELECTION_MODEL (self), 0, n_rows);
}
