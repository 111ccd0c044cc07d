#include "star-view/panels/sc-edit-actions.h"

#include <glib/gi18n.h>

#include "star-view/panels/sc-bulk-job.h"
#include "star-view/panels/sc-edit-dialogs.h"
#include "star-view/panels/sc-star-clipboard.h"
#include "star-view/panels/sc-star-panel.h"
#include "star-view/panels/sc-systems-export.h"
#include "star/edit/sc-star-detail-edits.h"
#include "star/edit/sc-star-edits.h"
#include "star/model/sc-star-query.h"
#include "star/render/sc-star-framing.h"

/* A duplicate lands about this share of the view's radius away, so that it can be seen. */
#define DUPLICATE_OFFSET 0.1

static ScStarSelection *
get_selection (ScStarPage *page)
{
  return sc_star_document_get_selection (sc_star_page_get_document (page));
}

static void
delete_systems (ScStarPage *page)
{
  sc_bulk_job_run (page, sc_bulk_edit_new_delete (sc_star_page_get_document (page)));
}

static void
cut_systems (ScStarPage *page)
{
  sc_star_clipboard_copy (page);
  delete_systems (page);
}

static void
duplicate_systems (ScStarPage *page)
{
  ScVec3 offset = { sc_round_length (sc_star_page_get_camera (page).radius * DUPLICATE_OFFSET) };

  sc_bulk_job_run (page, sc_bulk_edit_new_duplicate (sc_star_page_get_document (page), offset));
}

static void
remove_lanes (ScStarPage *page)
{
  sc_bulk_job_run (page, sc_bulk_edit_new_disconnect (sc_star_page_get_document (page)));
}

static void
toggle_lane (ScStarPage *page)
{
  guint n_ids;
  const ScSystemId *ids = sc_star_selection_get_ids (get_selection (page), &n_ids);
  g_autoptr (GError) error = NULL;

  sc_star_edit_toggle_lane (sc_star_page_get_document (page), ids[0], ids[1], &error);
  sc_star_page_report (page, error);
}

static void
toggle_pins (ScStarPage *page)
{
  ScStarDocument *document = sc_star_page_get_document (page);
  const ScSystem *primary = sc_star_map_get_system (
    sc_star_document_get_map (document), sc_star_selection_get_primary (get_selection (page)));

  sc_bulk_job_run (page, sc_bulk_edit_new_change (document, SC_SYSTEM_PART_PINNED,
                                                  &(ScSystem){ .pinned = !primary->pinned }));
}

static void
add_race (ScStarPage *page)
{
  guint race = sc_star_edit_find_free_race (sc_star_page_get_document (page));
  g_autofree char *refusal =
    g_strdup_printf (_ ("A star map holds at most %d races"), SC_MAX_RACES);

  if (race < SC_MAX_RACES)
    sc_race_dialog_present (page, race);
  else
    sc_page_show_refusal (SC_PAGE (page), refusal);
}

static void
select_all (ScStarPage *page)
{
  sc_star_page_select_visible (page, sc_star_map_list_all (sc_star_page_get_shown_map (page)),
                               SC_SELECT_REPLACE);
}

static void
select_none (ScStarPage *page)
{
  sc_star_selection_clear (get_selection (page));
}

static void
select_filtered (ScStarPage *page)
{
  ScStarFilter *filter = sc_star_document_get_filter (sc_star_page_get_document (page));
  GArray *ids = sc_system_ids_new ();

  SC_FOR_EACH_SYSTEM (sc_star_page_get_shown_map (page), id)
    if (sc_star_filter_passes (filter, id))
      g_array_append_val (ids, id);
  sc_star_page_select_visible (page, ids, SC_SELECT_REPLACE);
}

static void
clear_filter (ScStarPage *page)
{
  ScStarFilter *filter = sc_star_document_get_filter (sc_star_page_get_document (page));

  sc_star_filter_set_rules (
    filter, &(ScStarFilterRules){ .hide = sc_star_filter_get_rules (filter)->hide });
}

typedef enum {
  NEEDS_EDITING = 1 << 0,
  NEEDS_SYSTEMS = 1 << 1,
  NEEDS_SELECTION = 1 << 2,
  NEEDS_PAIR = 1 << 3,
  NEEDS_LANES = 1 << 4,
  NEEDS_FILTER = 1 << 5,
} Needs;

static const struct {
  const char *name;
  void (*run) (ScStarPage *page);
  Needs needs;
} commands[] = {
  { "cut", cut_systems, NEEDS_EDITING | NEEDS_SELECTION },
  { "copy", sc_star_clipboard_copy, NEEDS_SELECTION },
  { "paste", sc_star_clipboard_paste, NEEDS_EDITING },
  { "duplicate", duplicate_systems, NEEDS_EDITING | NEEDS_SELECTION },
  { "delete", delete_systems, NEEDS_EDITING | NEEDS_SELECTION },
  { "select-all", select_all, NEEDS_SYSTEMS },
  { "select-none", select_none, NEEDS_SELECTION },
  { "select-race", sc_select_race_dialog_present, NEEDS_SYSTEMS },
  { "select-within", sc_select_within_dialog_present, NEEDS_SELECTION },
  { "select-filtered", select_filtered, NEEDS_FILTER },
  { "clear-filter", clear_filter, NEEDS_FILTER },
  { "export-systems", sc_systems_export_present, NEEDS_SYSTEMS },
  { "add-system", sc_add_system_dialog_present, NEEDS_EDITING },
  { "add-race", add_race, NEEDS_EDITING },
  { "change-systems", sc_change_systems_dialog_present, NEEDS_EDITING | NEEDS_SELECTION },
  { "pin-labels", toggle_pins, NEEDS_EDITING | NEEDS_SELECTION },
  { "toggle-lane", toggle_lane, NEEDS_EDITING | NEEDS_PAIR },
  { "connect-systems", sc_connect_dialog_present, NEEDS_EDITING | NEEDS_SYSTEMS },
  { "remove-lanes", remove_lanes, NEEDS_EDITING | NEEDS_SELECTION | NEEDS_LANES },
};

static void
update_actions (ScStarPage *page)
{
  ScStarDocument *document = sc_star_page_get_document (page);
  const ScStarMap *map = sc_star_document_get_map (document);
  guint n_selected = sc_star_selection_get_count (get_selection (page));
  guint n_lanes;

  sc_star_map_get_lanes (map, &n_lanes);

  Needs met =
    (sc_star_page_can_edit (page) ? NEEDS_EDITING : 0) |
    (sc_star_map_get_n_systems (map) > 0 ? NEEDS_SYSTEMS : 0) |
    (n_selected > 0 ? NEEDS_SELECTION : 0) | (n_selected == 2 ? NEEDS_PAIR : 0) |
    (n_lanes > 0 ? NEEDS_LANES : 0) |
    (sc_star_filter_get_mask (sc_star_document_get_filter (document)) != NULL ? NEEDS_FILTER : 0);

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    sc_page_enable_action (SC_PAGE (page), commands[i].name, (commands[i].needs & ~met) == 0);
}

static void
run_command (GAction *action, GVariant *parameter, ScStarPage *page)
{
  /* A key pressed in mid-drag ends the drag, which may change what can be done. */
  sc_page_cancel (SC_PAGE (page));

  for (gsize i = 0; i < G_N_ELEMENTS (commands) && g_action_get_enabled (action); i++)
    if (g_str_equal (commands[i].name, g_action_get_name (action)))
      commands[i].run (page);
}

/* Filtering by race would tell a race's view who owns the systems that it cannot see. */
static void
on_shown_map_changed (ScStarPage *page)
{
  if (!sc_star_page_is_showing_document (page))
    clear_filter (page);
  update_actions (page);
}

void
sc_edit_actions_attach (ScStarPage *page)
{
  ScStarDocument *document = sc_star_page_get_document (page);
  gpointer const sources[] = { document, get_selection (page),
                               sc_star_document_get_filter (document) };

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_autoptr (GSimpleAction) action = g_simple_action_new (commands[i].name, NULL);

      g_signal_connect_object (action, "activate", G_CALLBACK (run_command), page, 0);
      g_action_map_add_action (sc_page_get_actions (SC_PAGE (page)), G_ACTION (action));
    }

  for (gsize i = 0; i < G_N_ELEMENTS (sources); i++)
    g_signal_connect_object (sources[i], "changed", G_CALLBACK (update_actions), page,
                             G_CONNECT_SWAPPED);
  g_signal_connect (page, "shown-map-changed", G_CALLBACK (on_shown_map_changed), NULL);
  update_actions (page);
}
