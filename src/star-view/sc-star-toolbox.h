/* The buttons of the star tools, and the "star-tool" action that chooses among them. */

#pragma once

#include "star-view/sc-star-view.h"
#include "widgets/sc-page.h"

#define SC_TYPE_STAR_TOOLBOX (sc_star_toolbox_get_type ())
G_DECLARE_FINAL_TYPE (ScStarToolbox, sc_star_toolbox, SC, STAR_TOOLBOX, GtkBox)

/* It starts with Explore, Select and Move, Add and Lane, and must lie within @page. */
ScStarToolbox *sc_star_toolbox_new (ScPage *page, ScStarView *view);

void sc_star_toolbox_add (ScStarToolbox *self, const ScStarTool *tool, gpointer data);

/* Explore takes over from a tool that these put out of reach. */
void sc_star_toolbox_set_visible (ScStarToolbox *self, const char *id, gboolean visible);
void sc_star_toolbox_allow_edits (ScStarToolbox *self, gboolean allowed);

/* Does nothing for a tool that is unknown or out of reach. */
void sc_star_toolbox_choose (ScStarToolbox *self, const char *id);
