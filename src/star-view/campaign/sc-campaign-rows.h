/* The things of a campaign as rows of a list. */

#pragma once

#include "star-view/campaign/sc-campaign-view.h"
#include "star-view/campaign/sc-text-list.h"

/* With its size and place, and its orders if they are known. */
void sc_campaign_rows_add_fleet (ScTextList *list, ScCampaignView *view, const ScFleet *fleet);

/* An array of ScLogLine, which is consumed. */
void sc_campaign_rows_add_log (ScTextList *list, GArray *lines);

/* The pending battles of @campaign, which need not be the one that is shown. */
void
sc_campaign_rows_add_battles (ScTextList *list, const ScCampaign *campaign, const ScStarMap *map);

/* Shows on the map what @row stands for. This is a handler for "chosen", connected swapped. */
void sc_campaign_rows_follow (ScCampaignView *view, const ScRow *row);
