#include <glib/gi18n.h>

#include "base/sc-number.h"
#include "star-view/campaign/sc-campaign-dialogs.h"
#include "star-view/campaign/sc-campaign-form.h"
#include "star/campaign/sc-fleet-edit.h"
#include "star/campaign/sc-ship-class.h"

#define DEFAULT_POINTS 100

enum {
  COLUMN_NAME,
  COLUMN_CLASS,
  COLUMN_POINTS,
  COLUMN_DAMAGE,
};

static void
add_ship_row (ScCampaignForm *form, const ScShip *ship)
{
  sc_campaign_form_add_row (
    form, ship->id,
    (GtkWidget *[]){ sc_cell_new_entry (ship->name), sc_cell_new_entry (ship->class_name),
                     sc_cell_new_count (ship->points, SC_MAX_POINTS),
                     sc_cell_new_count (ship->damage, 100), sc_cell_new_remover (form), NULL });
}

static void
on_add_ship (ScCampaignForm *form)
{
  const GArray *classes = sc_campaign_view_get_campaign (form->view)->classes;
  guint position = gtk_drop_down_get_selected (sc_campaign_form_get (form, "class"));
  const ScShipClass *chosen = position < classes->len
                                ? &g_array_index (classes, ScShipClass, position)
                                : &(ScShipClass){ "", DEFAULT_POINTS };
  g_autofree char *name = g_strdup_printf (
    "%s %u", *chosen->name != '\0' ? chosen->name : _ ("Ship"), form->ids->len + 1);

  add_ship_row (form,
                &(ScShip){ .name = name, .class_name = chosen->name, .points = chosen->points });
  gtk_widget_grab_focus (sc_campaign_form_get_cell (form, form->ids->len - 1, COLUMN_NAME));
}

static gboolean
is_listed (const ScCampaignForm *form, ScShipId ship)
{
  for (guint row = 0; row < form->ids->len; row++)
    if (g_array_index (form->ids, guint, row) == ship)
      return TRUE;
  return FALSE;
}

static gboolean
apply_ships (ScCampaignForm *form, ScCampaign *campaign, ScFleetId id, GError **error)
{
  g_autoptr (GArray) before = g_array_copy (sc_campaign_find_fleet (campaign, id)->ships);

  for (guint i = 0; i < before->len; i++)
    {
      ScShipId ship = g_array_index (before, ScShip, i).id;

      if (!is_listed (form, ship) && !sc_fleet_remove_ship (campaign, id, ship, error))
        return FALSE;
    }

  for (guint row = 0; row < form->ids->len; row++)
    {
      ScShip ship = {
        .id = g_array_index (form->ids, guint, row),
        .name = sc_campaign_form_get_cell_text (form, row, COLUMN_NAME),
        .class_name = sc_campaign_form_get_cell_text (form, row, COLUMN_CLASS),
        .points = sc_campaign_form_get_cell_count (form, row, COLUMN_POINTS),
        .damage = sc_campaign_form_get_cell_count (form, row, COLUMN_DAMAGE),
      };

      if (!sc_fleet_put_ship (campaign, id, &ship, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
create_fleet (ScCampaignForm *form, ScCampaignEdit *edit, GError **error)
{
  guint race = sc_race_choice_get (sc_campaign_form_get (form, "race"));
  const char *typed = sc_campaign_form_get_text (form, "name");
  g_autofree char *name =
    *typed != '\0' ? g_strdup (typed) : sc_fleet_suggest_name (edit->campaign, edit->map, race);
  ScSystemId at = sc_campaign_form_get_system (form, "system", error);
  double speed = 0;

  if (at == SC_NO_SYSTEM || !sc_campaign_form_get_number (form, "speed", &speed, error))
    return FALSE;

  const ScFleet *fleet = sc_fleet_create (edit->campaign, edit->map, name, race, at, speed, error);
  if (fleet == NULL || !apply_ships (form, edit->campaign, fleet->id, error))
    return FALSE;

  sc_campaign_view_set_fleet (form->view, fleet->id);
  return TRUE;
}

static gboolean
change_fleet (ScCampaignForm *form, ScCampaignEdit *edit, GError **error)
{
  ScFleetId id = form->subject;
  double speed = 0;

  /* A fleet between the stars has no system, and stays where it is. */
  if (*sc_campaign_form_get_text (form, "system") != '\0')
    {
      ScSystemId at = sc_campaign_form_get_system (form, "system", error);

      if (at == SC_NO_SYSTEM || (at != sc_campaign_find_fleet (edit->campaign, id)->at &&
                                 !sc_fleet_place (edit->campaign, edit->map, id, at, error)))
        return FALSE;
    }

  return sc_campaign_form_get_number (form, "speed", &speed, error) &&
         sc_fleet_set_properties (edit->campaign, id, sc_campaign_form_get_text (form, "name"),
                                  speed, error) &&
         apply_ships (form, edit->campaign, id, error);
}

static void
present (ScCampaignForm *form, guint race, ScSystemId at)
{
  const ScCampaign *campaign = sc_campaign_view_get_campaign (form->view);
  GtkStringList *classes = sc_campaign_form_get (form, "classes");
  char speed[SC_NUMBER_SIZE];

  for (guint i = 0; i < campaign->classes->len; i++)
    gtk_string_list_append (classes, g_array_index (campaign->classes, ScShipClass, i).name);
  gtk_string_list_append (classes, _ ("No Class"));

  sc_race_choice_fill (sc_campaign_form_get (form, "race"), sc_campaign_view_get_map (form->view),
                       sc_campaign_form_get_races (form), NULL);
  sc_race_choice_set (sc_campaign_form_get (form, "race"), race);
  sc_campaign_form_set_system (form, "system", at);
  gtk_entry_set_placeholder_text (sc_campaign_form_get (form, "speed"),
                                  sc_number_format (campaign->rules.speed, speed));
  g_signal_connect_swapped (sc_campaign_form_get (form, "add"), "clicked", G_CALLBACK (on_add_ship),
                            form);
  if (form->subject == SC_NO_FLEET)
    on_add_ship (form);
  gtk_widget_grab_focus (sc_campaign_form_get (form, "name"));
  sc_campaign_form_present (form);
}

void
sc_fleet_dialog_present_new (ScCampaignView *view)
{
  ScCampaignForm *form = sc_campaign_form_new (view, "fleet", create_fleet, _ ("New Fleet"));
  ScSystemId at = sc_campaign_view_get_system (view);

  gtk_window_set_title (GTK_WINDOW (form->dialog), _ ("New Fleet"));
  present (form,
           at != SC_NO_SYSTEM ? sc_star_map_get_system (sc_campaign_view_get_map (view), at)->race
                              : 0,
           at);
}

void
sc_fleet_dialog_present (ScCampaignView *view)
{
  const ScFleet *fleet = sc_campaign_view_get_fleet (view);
  ScCampaignForm *form = sc_campaign_form_new (view, "fleet", change_fleet, _ ("Edit Fleet"));

  form->subject = fleet->id;
  sc_campaign_form_set_text (form, "name", fleet->name);
  if (fleet->speed > 0)
    sc_campaign_form_set_number (form, "speed", fleet->speed);
  for (guint i = 0; i < fleet->ships->len; i++)
    add_ship_row (form, &g_array_index (fleet->ships, ScShip, i));
  gtk_widget_set_sensitive (sc_campaign_form_get (form, "race"), FALSE);
  present (form, fleet->race, fleet->at);
}
