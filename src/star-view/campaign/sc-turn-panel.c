#include <glib/gi18n.h>

#include "star-view/campaign/sc-campaign-panels.h"
#include "star-view/campaign/sc-campaign-rows.h"
#include "star-view/campaign/sc-race-choice.h"
#include "star/campaign/sc-timeline.h"
#include "star/model/sc-star-query.h"

struct _ScTurnPanel {
  GtkBox parent_instance;

  ScCampaignView *view;
  gboolean is_updating;

  GtkLabel *turn_label;
  GtkLabel *state_label;
  GtkWidget *next_button;
  GtkWidget *battle_buttons;
  GtkWidget *rewind_button;
  GtkWidget *referee_controls;
  GtkDropDown *viewer;
  GtkRange *history;
  ScTextList *list;
};

G_DEFINE_FINAL_TYPE (ScTurnPanel, sc_turn_panel, GTK_TYPE_BOX)

static const ScCampaign *
get_present (ScTurnPanel *self)
{
  return sc_star_document_get_campaign (sc_campaign_view_get_document (self->view));
}

static char *
describe_state (ScTurnPanel *self, const ScCampaign *campaign, const ScStarMap *map)
{
  ScRaceSet heard = 0;

  if (campaign->player != 0 && sc_campaign_view_is_live (self->view))
    {
      g_autofree char *race = sc_star_map_dup_race_label (map, campaign->player);
      return g_strdup_printf (
        _ ("You are %s. Give your orders, save this file and send it to the referee."), race);
    }
  if (!sc_campaign_view_is_live (self->view))
    return NULL;
  if (campaign->waiting)
    return g_strdup (_ ("The turn ends when its battles are settled."));

  SC_FOR_EACH_RACE (sc_campaign_get_players (campaign, map), race)
    if (campaign->empires[race].orders_taken)
      heard |= SC_RACE_BIT (race);

  g_autofree char *names = sc_race_set_dup_names (heard, map);
  return heard != 0 ? g_strdup_printf (_ ("Orders are in from %s."), names) : NULL;
}

static void
list_rows (ScTurnPanel *self, const ScCampaign *campaign, const ScStarMap *map)
{
  guint last_turn = sc_log_get_last_turn (campaign);
  g_autofree char *log_title = g_strdup_printf (_ ("Log of Turn %u"), last_turn);

  sc_campaign_rows_add_battles (self->list, campaign, map);

  if (sc_campaign_view_get_turn (self->view) != 0)
    {
      sc_text_list_add_heading (self->list, _ ("What Changed"));
      sc_campaign_rows_add_log (self->list, sc_timeline_list_changes (campaign, map));
    }
  else if (!campaign->waiting)
    {
      g_autoptr (GPtrArray) idle = sc_campaign_list_idle_fleets (campaign);

      sc_text_list_add_heading (self->list, _ ("Fleets Without Orders"));
      for (guint i = 0; i < idle->len; i++)
        sc_campaign_rows_add_fleet (self->list, self->view, idle->pdata[i]);
    }

  sc_text_list_add_heading (self->list, log_title);
  if (last_turn > 0)
    sc_campaign_rows_add_log (self->list, sc_log_list (campaign, last_turn));
  sc_text_list_show (self->list,
                     _ ("Give each race a fleet, order it somewhere, then press Next Turn."));
}

static void
update_viewers (ScTurnPanel *self)
{
  const ScStarMap *map = sc_star_document_get_map (sc_campaign_view_get_document (self->view));
  guint viewer = sc_campaign_view_get_viewer (self->view);

  sc_race_choice_fill (self->viewer, map,
                       sc_campaign_get_players (get_present (self), map) | SC_RACE_BIT (0) |
                         SC_RACE_BIT (viewer),
                       _ ("Referee"));
  sc_race_choice_set (self->viewer, viewer);
}

static void
update (ScTurnPanel *self)
{
  const ScCampaign *campaign = sc_campaign_view_get_campaign (self->view);

  gtk_widget_set_visible (GTK_WIDGET (self), campaign != NULL);
  if (campaign == NULL)
    return;

  const ScStarMap *map = sc_campaign_view_get_map (self->view);
  const ScCampaign *present = get_present (self);
  gboolean referees = sc_campaign_view_is_live (self->view) && campaign->player == 0;
  g_autofree char *turn = g_strdup_printf (_ ("Turn %u"), campaign->turn);
  g_autofree char *state = describe_state (self, campaign, map);

  gtk_label_set_text (self->turn_label, turn);
  gtk_label_set_text (self->state_label, state != NULL ? state : "");
  gtk_widget_set_visible (GTK_WIDGET (self->state_label), state != NULL);
  gtk_widget_set_visible (self->next_button, referees && !campaign->waiting);
  gtk_widget_set_visible (self->battle_buttons, referees && campaign->waiting);
  gtk_widget_set_visible (self->rewind_button, sc_campaign_view_get_turn (self->view) != 0);
  gtk_widget_set_visible (self->referee_controls, present->player == 0);
  list_rows (self, campaign, map);

  self->is_updating = TRUE;
  update_viewers (self);
  gtk_range_set_range (self->history, 1, MAX (present->turn, 2));
  gtk_range_set_value (self->history, campaign->turn);
  gtk_widget_set_sensitive (GTK_WIDGET (self->history), present->turn > 1);
  self->is_updating = FALSE;
}

static void
on_viewer_selected (ScTurnPanel *self)
{
  if (!self->is_updating)
    sc_campaign_view_set_viewer (self->view, sc_race_choice_get (self->viewer));
}

static void
on_history_moved (ScTurnPanel *self)
{
  if (!self->is_updating)
    sc_campaign_view_set_turn (self->view, (guint) lround (gtk_range_get_value (self->history)));
}

static void
on_row_opened (ScTurnPanel *self, const ScRow *row)
{
  sc_campaign_rows_follow (self->view, row);
  if (row->kind == SC_ROW_BATTLE)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.settle-battle", NULL);
}

static void
sc_turn_panel_class_init (ScTurnPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SC_TYPE_TEXT_LIST);
  gtk_widget_class_set_template_from_resource (
    widget_class, "/org/starchart/Starchart/ui/campaign/turn-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, ScTurnPanel, turn_label);
  gtk_widget_class_bind_template_child (widget_class, ScTurnPanel, state_label);
  gtk_widget_class_bind_template_child (widget_class, ScTurnPanel, next_button);
  gtk_widget_class_bind_template_child (widget_class, ScTurnPanel, battle_buttons);
  gtk_widget_class_bind_template_child (widget_class, ScTurnPanel, rewind_button);
  gtk_widget_class_bind_template_child (widget_class, ScTurnPanel, referee_controls);
  gtk_widget_class_bind_template_child (widget_class, ScTurnPanel, viewer);
  gtk_widget_class_bind_template_child (widget_class, ScTurnPanel, history);
  gtk_widget_class_bind_template_child (widget_class, ScTurnPanel, list);
  gtk_widget_class_bind_template_callback (widget_class, on_viewer_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_history_moved);
  gtk_widget_class_bind_template_callback (widget_class, on_row_opened);
}

static void
sc_turn_panel_init (ScTurnPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sc_turn_panel_new (ScCampaignView *view)
{
  ScTurnPanel *self = g_object_new (SC_TYPE_TURN_PANEL, NULL);

  self->view = view;
  g_signal_connect_object (view, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (self->list, "chosen", G_CALLBACK (sc_campaign_rows_follow), view);
  update (self);
  return GTK_WIDGET (self);
}
