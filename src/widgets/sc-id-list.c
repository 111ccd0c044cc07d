#include "widgets/sc-id-list.h"

struct _ScIdItem {
  GObject parent_instance;
  guint32 id;
};

G_DEFINE_FINAL_TYPE (ScIdItem, sc_id_item, G_TYPE_OBJECT)

static void
sc_id_item_class_init (ScIdItemClass *klass)
{
}

static void
sc_id_item_init (ScIdItem *self)
{
}

guint32
sc_id_item_get_id (ScIdItem *self)
{
  return self->id;
}

struct _ScIdList {
  GObject parent_instance;
  GArray *ids;
  guint limit;
};

static GType
get_item_type (GListModel *model)
{
  return SC_TYPE_ID_ITEM;
}

static guint
get_n_items (GListModel *model)
{
  ScIdList *self = SC_ID_LIST (model);

  return MIN (self->ids->len, self->limit);
}

static gpointer
get_item (GListModel *model, guint position)
{
  if (position >= get_n_items (model))
    return NULL;

  ScIdItem *item = g_object_new (SC_TYPE_ID_ITEM, NULL);
  item->id = sc_id_list_get_id (SC_ID_LIST (model), position);
  return item;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (ScIdList,
                               sc_id_list,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
sc_id_list_finalize (GObject *object)
{
  g_array_unref (SC_ID_LIST (object)->ids);

  G_OBJECT_CLASS (sc_id_list_parent_class)->finalize (object);
}

static void
sc_id_list_class_init (ScIdListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sc_id_list_finalize;
}

static void
sc_id_list_init (ScIdList *self)
{
  self->ids = g_array_new (FALSE, FALSE, sizeof (guint32));
  self->limit = G_MAXUINT;
}

ScIdList *
sc_id_list_new (void)
{
  return g_object_new (SC_TYPE_ID_LIST, NULL);
}

void
sc_id_list_set_ids (ScIdList *self, GArray *ids)
{
  g_autoptr (GArray) old = self->ids;

  /* Told of a removal and an addition at once, GTK fetches every new row to look for the old. */
  self->ids = g_array_new (FALSE, FALSE, sizeof (guint32));
  if (old->len > 0)
    g_list_model_items_changed (G_LIST_MODEL (self), 0, MIN (old->len, self->limit), 0);

  if (ids == NULL || ids->len == 0)
    return;

  g_array_unref (self->ids);
  self->ids = g_array_ref (ids);
  g_list_model_items_changed (G_LIST_MODEL (self), 0, 0, MIN (ids->len, self->limit));
}

void
sc_id_list_set_limit (ScIdList *self, guint limit)
{
  guint before = MIN (self->ids->len, self->limit), after = MIN (self->ids->len, limit);
  guint kept = MIN (before, after);

  self->limit = limit;
  if (before != after)
    g_list_model_items_changed (G_LIST_MODEL (self), kept, before - kept, after - kept);
}

GArray *
sc_id_list_get_ids (ScIdList *self)
{
  return self->ids;
}

guint32
sc_id_list_get_id (ScIdList *self, guint position)
{
  g_return_val_if_fail (position < self->ids->len, 0);

  return g_array_index (self->ids, guint32, position);
}

gboolean
sc_id_list_find (ScIdList *self, guint32 id, guint *position)
{
  for (guint i = 0; i < self->ids->len; i++)
    if (g_array_index (self->ids, guint32, i) == id)
      {
        if (position != NULL)
          *position = i;
        return TRUE;
      }

  return FALSE;
}
