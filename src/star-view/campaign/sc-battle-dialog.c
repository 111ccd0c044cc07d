#include <glib/gi18n.h>

#include "battle/sc-battle-map.h"
#include "star-view/campaign/sc-campaign-dialogs.h"
#include "star-view/campaign/sc-campaign-form.h"
#include "star-view/sc-swatch.h"
#include "star/campaign/sc-battle.h"
#include "star/io/sc-tile-links.h"
#include "widgets/sc-chooser.h"
#include "widgets/sc-host.h"

enum {
  COLUMN_FLEET,
  COLUMN_SHIP,
  COLUMN_POINTS,
  COLUMN_DAMAGE,
  COLUMN_DESTROYED,
};

typedef struct {
  ScCampaignForm *form;
  ScCampaignEdit *copy;
  ScSystemId system;
  GFile *file;
  GArray *fates;
} Reading;

static gboolean
settle (ScCampaignForm *form, ScCampaignEdit *edit, GError **error)
{
  g_autofree ScShipFate *fates = g_new (ScShipFate, form->ids->len);
  ScBattleResult result = { sc_race_choice_get (sc_campaign_form_get (form, "winner")), fates,
                            form->ids->len, SC_NO_SYSTEM };

  for (guint row = 0; row < form->ids->len; row++)
    fates[row] = (ScShipFate){ g_array_index (form->ids, guint, row),
                               sc_campaign_form_is_cell_checked (form, row, COLUMN_DESTROYED),
                               sc_campaign_form_get_cell_count (form, row, COLUMN_DAMAGE) };

  if (*sc_campaign_form_get_text (form, "refuge") != '\0')
    {
      result.refuge = sc_campaign_form_get_system (form, "refuge", error);
      if (result.refuge == SC_NO_SYSTEM)
        return FALSE;
    }
  return sc_battle_resolve (edit->campaign, edit->map, form->subject, &result, error);
}

static gboolean
read_fates (gpointer data, GCancellable *cancellable, GError **error)
{
  Reading *reading = data;
  g_autoptr (ScDiagnostics) problems = sc_diagnostics_new ();

  reading->fates =
    sc_battle_map_load_fates (reading->copy->campaign, reading->copy->map, reading->system,
                              reading->file, problems, cancellable, error);
  return reading->fates != NULL;
}

static void
show_fates (gpointer data, const GError *error)
{
  const Reading *reading = data;
  ScCampaignForm *form = reading->form;

  sc_dialog_show_error (form->dialog, error != NULL ? error->message : NULL);
  for (guint i = 0; error == NULL && i < reading->fates->len; i++)
    {
      const ScShipFate *fate = &g_array_index (reading->fates, ScShipFate, i);

      for (guint row = 0; row < form->ids->len; row++)
        if (g_array_index (form->ids, guint, row) == fate->ship)
          {
            gtk_spin_button_set_value (sc_campaign_form_get_cell (form, row, COLUMN_DAMAGE),
                                       fate->damage);
            gtk_check_button_set_active (sc_campaign_form_get_cell (form, row, COLUMN_DESTROYED),
                                         fate->destroyed);
          }
    }
}

static void
reading_free (gpointer data)
{
  Reading *reading = data;

  g_clear_pointer (&reading->fates, g_array_unref);
  sc_campaign_edit_free (reading->copy);
  g_object_unref (reading->file);
  g_free (reading);
}

/* The file is read, so a tab's unsaved moves would silently be left out. */
static void
on_map_chosen (GtkWidget *dialog, GFile *file, gpointer data)
{
  ScCampaignForm *form = data;

  if (sc_host_has_unsaved_changes (dialog, file))
    {
      sc_dialog_show_error (form->dialog,
                            _ ("That map has unsaved changes. Save it in its tab first."));
      return;
    }

  Reading reading = { form, sc_campaign_view_edit (form->view), form->subject,
                      g_object_ref (file) };
  sc_activity_run (sc_dialog_get_activity (form->dialog),
                   &(ScJob){ _ ("Reading the battle map…"), read_fates, show_fates,
                             g_memdup2 (&reading, sizeof reading), reading_free });
}

/* Starts beside the map that was linked to the system last. */
static void
on_read (ScCampaignForm *form)
{
  ScStarDocument *document = sc_campaign_view_get_document (form->view);
  const ScSystemDetails *details = sc_system_get_details (
    sc_star_map_get_system (sc_star_document_get_map (document), form->subject));
  g_autoptr (GFile) linked = details->n_links > 0
                               ? sc_tile_link_resolve (sc_star_document_get_link_folder (document),
                                                       details->links[details->n_links - 1].path)
                               : NULL;
  const ScChooser chooser = {
    .action = GTK_FILE_CHOOSER_ACTION_OPEN,
    .title = _ ("Read from Battle Map"),
    .filters = { { _ ("Tile maps"), ".tmx .tmj" } },
    .beside = linked != NULL ? linked : sc_document_get_file (SC_DOCUMENT (document)),
  };

  sc_choose_file (GTK_WIDGET (form->dialog), &chooser, on_map_chosen, form);
}

static void
add_fleet_rows (ScCampaignForm *form, const ScFleet *fleet)
{
  for (guint i = 0; i < fleet->ships->len; i++)
    {
      const ScShip *ship = &g_array_index (fleet->ships, ScShip, i);
      g_autofree char *points = g_strdup_printf ("%u", ship->points);
      GtkWidget *owner = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

      gtk_box_append (GTK_BOX (owner),
                      sc_swatch_new (SC_SHAPE_ARROWHEAD,
                                     sc_campaign_view_get_colour (form->view, fleet->race), 12));
      gtk_box_append (GTK_BOX (owner), sc_cell_new_label (fleet->name));
      sc_campaign_form_add_row (
        form, ship->id,
        (GtkWidget *[]){ owner, sc_cell_new_label (ship->name), sc_cell_new_label (points),
                         sc_cell_new_count (ship->damage, 100), sc_cell_new_check (FALSE), NULL });
    }
}

void
sc_battle_dialog_present (ScCampaignView *view)
{
  const ScCampaign *campaign = sc_campaign_view_get_campaign (view);
  const ScStarMap *map = sc_campaign_view_get_map (view);
  ScSystemId system = sc_campaign_view_get_battle (view);
  ScCampaignForm *form = sc_campaign_form_new (view, "battle", settle, _ ("Settle Battle"));
  g_autoptr (GPtrArray) fleets = sc_battle_list_fleets (campaign, system);
  g_autofree char *title = g_strdup_printf (
    _ ("Battle of %1$s, turn %2$u"), sc_star_map_get_system (map, system)->name, campaign->turn);

  form->subject = system;
  for (guint i = 0; i < fleets->len; i++)
    add_fleet_rows (form, fleets->pdata[i]);

  gtk_window_set_title (GTK_WINDOW (form->dialog), title);
  sc_race_choice_fill (sc_campaign_form_get (form, "winner"), map,
                       sc_battle_get_races (campaign, system) | SC_RACE_BIT (SC_DRAW),
                       _ ("Nobody: a draw"));
  g_signal_connect_swapped (sc_campaign_form_get (form, "read"), "clicked", G_CALLBACK (on_read),
                            form);
  sc_campaign_form_present (form);
}
