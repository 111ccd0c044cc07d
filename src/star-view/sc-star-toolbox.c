#include "star-view/sc-star-toolbox.h"

#include "widgets/sc-desktop.h"

#include <glib/gi18n.h>

typedef struct {
  const ScStarTool *tool;
  gpointer data;
  GtkWidget *button;
  gboolean visible;
} Entry;

struct _ScStarToolbox {
  GtkBox parent_instance;

  ScPage *page;
  ScStarView *view;
  GSimpleAction *action;
  GArray *entries;
  gboolean edits_allowed;
};

G_DEFINE_FINAL_TYPE (ScStarToolbox, sc_star_toolbox, GTK_TYPE_BOX)

static void
sc_star_toolbox_finalize (GObject *object)
{
  ScStarToolbox *self = SC_STAR_TOOLBOX (object);

  g_object_unref (self->action);
  g_array_unref (self->entries);

  G_OBJECT_CLASS (sc_star_toolbox_parent_class)->finalize (object);
}

static void
sc_star_toolbox_class_init (ScStarToolboxClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sc_star_toolbox_finalize;
}

static void
on_change_state (ScStarToolbox *self, GVariant *state)
{
  sc_star_toolbox_choose (self, g_variant_get_string (state, NULL));
}

static void
sc_star_toolbox_init (ScStarToolbox *self)
{
  self->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  self->edits_allowed = TRUE;
  self->action =
    g_simple_action_new_stateful ("star-tool", G_VARIANT_TYPE_STRING, g_variant_new_string (""));
  g_signal_connect_object (self->action, "change-state", G_CALLBACK (on_change_state), self,
                           G_CONNECT_SWAPPED);

  gtk_widget_add_css_class (GTK_WIDGET (self), "star-toolbox");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Tools"),
                                  -1);
}

ScStarToolbox *
sc_star_toolbox_new (ScPage *page, ScStarView *view)
{
  static const ScStarTool *const tools[] = { &sc_explore_tool, &sc_move_tool, &sc_add_tool,
                                             &sc_lane_tool };
  ScStarToolbox *self =
    g_object_new (SC_TYPE_STAR_TOOLBOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2,
                  "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_START, NULL);

  self->page = page;
  self->view = view;
  g_action_map_add_action (sc_page_get_actions (page), G_ACTION (self->action));
  for (guint i = 0; i < G_N_ELEMENTS (tools); i++)
    sc_star_toolbox_add (self, tools[i], NULL);
  sc_star_toolbox_choose (self, sc_explore_tool.id);
  return self;
}

static gboolean
is_in_reach (ScStarToolbox *self, const Entry *entry)
{
  return entry->visible && (self->edits_allowed || !entry->tool->edits);
}

static Entry *
find_entry (ScStarToolbox *self, const char *id)
{
  for (guint i = 0; i < self->entries->len; i++)
    if (g_str_equal (g_array_index (self->entries, Entry, i).tool->id, id))
      return &g_array_index (self->entries, Entry, i);

  return NULL;
}

static void
update (ScStarToolbox *self)
{
  for (guint i = 0; i < self->entries->len; i++)
    {
      const Entry *entry = &g_array_index (self->entries, Entry, i);

      gtk_widget_set_visible (entry->button, is_in_reach (self, entry));
      if (!is_in_reach (self, entry) && sc_star_view_get_input (self->view)->tool == entry->tool)
        sc_star_toolbox_choose (self, sc_explore_tool.id);
    }
}

void
sc_star_toolbox_add (ScStarToolbox *self, const ScStarTool *tool, gpointer data)
{
  Entry entry = { tool, data,
                  g_object_new (GTK_TYPE_TOGGLE_BUTTON, "icon-name", tool->icon, "has-frame", FALSE,
                                "focus-on-click", FALSE, NULL),
                  TRUE };

  gtk_actionable_set_action_target (GTK_ACTIONABLE (entry.button), "s", tool->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (entry.button), "win.star-tool");
  sc_name_widget (entry.button, _ (tool->label));
  gtk_box_append (GTK_BOX (self), entry.button);
  g_array_append_val (self->entries, entry);
  update (self);
}

void
sc_star_toolbox_set_visible (ScStarToolbox *self, const char *id, gboolean visible)
{
  Entry *entry = find_entry (self, id);

  g_return_if_fail (entry != NULL);

  entry->visible = visible;
  update (self);
}

void
sc_star_toolbox_allow_edits (ScStarToolbox *self, gboolean allowed)
{
  self->edits_allowed = allowed;
  update (self);
}

void
sc_star_toolbox_choose (ScStarToolbox *self, const char *id)
{
  const Entry *entry = find_entry (self, id);

  if (entry == NULL || !is_in_reach (self, entry))
    {
      gtk_widget_error_bell (GTK_WIDGET (self));
      return;
    }

  sc_star_input_set_tool (sc_star_view_get_input (self->view), entry->tool, entry->data);
  sc_star_view_follow_input (self->view);
  sc_page_set_status (self->page, SC_STATUS_HINT,
                      entry->tool->hint != NULL ? _ (entry->tool->hint) : NULL);
  g_simple_action_set_state (self->action, g_variant_new_string (entry->tool->id));
}
