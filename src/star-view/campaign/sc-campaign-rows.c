#include "star-view/campaign/sc-campaign-rows.h"

#include <glib/gi18n.h>

#include "star-view/campaign/sc-order-tool.h"
#include "star/campaign/sc-battle.h"
#include "star/campaign/sc-log.h"
#include "star/report/sc-fleet-words.h"

#define BATTLE_COLOUR 0xf66151

void
sc_campaign_rows_add_fleet (ScTextList *list, ScCampaignView *view, const ScFleet *fleet)
{
  const ScCampaign *campaign = sc_campaign_view_get_campaign (view);
  const ScStarMap *map = sc_campaign_view_get_map (view);
  g_autofree char *size = sc_fleet_describe_size (fleet);
  g_autofree char *place = sc_fleet_describe_place (fleet, map);
  g_autofree char *orders = NULL;

  if (fleet->waypoints->len > 0)
    {
      g_autoptr (ScCourse) course =
        sc_fleet_plot_course (fleet, campaign, sc_campaign_view_get_router (view));
      orders = sc_fleet_describe_orders (fleet, course, map);
    }

  g_autofree char *detail = g_strjoin ("\n", size, place, orders, NULL);
  sc_text_list_add (list, &(ScRow){ SC_ROW_FLEET, fleet->id,
                                    sc_campaign_view_get_colour (view, fleet->race), fleet->name,
                                    detail });
}

void
sc_campaign_rows_add_log (ScTextList *list, GArray *lines)
{
  for (guint i = 0; i < lines->len; i++)
    {
      const ScLogLine *line = &g_array_index (lines, ScLogLine, i);
      gboolean stands_out = line->kind == SC_LOG_BATTLE || line->kind == SC_LOG_WARNING;

      sc_text_list_add (
        list, &(ScRow){ SC_ROW_PLACE, line->system, stands_out ? BATTLE_COLOUR : 0, line->text });
    }
  g_array_unref (lines);
}

void
sc_campaign_rows_add_battles (ScTextList *list, const ScCampaign *campaign, const ScStarMap *map)
{
  sc_text_list_add_heading (list, _ ("Battles Pending"));
  for (guint i = 0; i < campaign->battles->len; i++)
    {
      ScSystemId system = g_array_index (campaign->battles, ScSystemId, i);
      g_autofree char *races = sc_race_set_dup_names (sc_battle_get_races (campaign, system), map);

      sc_text_list_add (list, &(ScRow){ SC_ROW_BATTLE, system, BATTLE_COLOUR,
                                        sc_star_map_get_system (map, system)->name, races });
    }
}

void
sc_campaign_rows_follow (ScCampaignView *view, const ScRow *row)
{
  if (row->kind == SC_ROW_PLACE || row->kind == SC_ROW_BATTLE)
    sc_campaign_view_go_to (view, row->id);
  else if (row->kind == SC_ROW_FLEET)
    {
      sc_order_tool_choose_fleet (view, row->id);

      const ScFleet *fleet = sc_campaign_view_get_fleet (view);
      if (fleet != NULL)
        sc_star_page_fly_to_point (sc_campaign_view_get_page (view), fleet->position);
    }
}
