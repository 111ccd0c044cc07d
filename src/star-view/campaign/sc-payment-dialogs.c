/* Build Ship and Manual Entry, which both move money at one system. */

#include <glib/gi18n.h>

#include "base/sc-error.h"
#include "star-view/campaign/sc-campaign-dialogs.h"
#include "star-view/campaign/sc-campaign-form.h"
#include "star/campaign/sc-economy.h"
#include "star/campaign/sc-log.h"
#include "star/campaign/sc-ship-class.h"
#include "star/campaign/sc-shipyard.h"
#include "star/model/sc-star-query.h"

static void
show_funds (ScCampaignForm *form)
{
  const ScStarMap *map = sc_campaign_view_get_map (form->view);
  ScSystemId id = sc_campaign_form_get_system (form, "system", NULL);
  g_autofree char *text = NULL;

  if (id != SC_NO_SYSTEM)
    {
      g_autofree char *owner =
        sc_star_map_dup_race_label (map, sc_star_map_get_system (map, id)->race);
      gint64 funds = sc_economy_get_funds (sc_campaign_view_get_campaign (form->view), map, id);

      text = g_strdup_printf (_ ("%1$s can spend %2$s here."), owner, SC_AMOUNT_TEXT (funds));
    }
  sc_campaign_form_set_text (form, "funds", text != NULL ? text : "");
}

/* Starts at the selected system or, for a player who has selected none, at their capital. */
static void
present (ScCampaignForm *form, const char *first_field)
{
  ScSystemId system = sc_campaign_view_get_system (form->view);
  guint player = sc_campaign_view_get_campaign (form->view)->player;

  if (system == SC_NO_SYSTEM && player != 0)
    system = sc_economy_find_capital (sc_campaign_view_get_map (form->view), player);

  g_signal_connect_swapped (sc_campaign_form_get (form, "system"), "changed",
                            G_CALLBACK (show_funds), form);
  sc_campaign_form_set_system (form, "system", system);
  gtk_widget_grab_focus (
    sc_campaign_form_get (form, system != SC_NO_SYSTEM ? first_field : "system"));
  sc_campaign_form_present (form);
}

static gboolean
get_amount (
  ScCampaignForm *form, const char *id, double least, double most, gint64 *amount, GError **error)
{
  double value = 0;

  if (!sc_campaign_form_get_number (form, id, &value, error))
    return FALSE;
  if (value < least || value > most || value != round (value))
    return sc_fail (error, SC_ERROR_INVALID, _ ("Type a whole number from %1$.0f to %2$.0f."),
                    least, most);

  *amount = (gint64) value;
  return TRUE;
}

/* NULL for the last item, which is no class. */
static const ScShipClass *
get_class (ScCampaignForm *form)
{
  const GArray *classes = sc_campaign_view_get_campaign (form->view)->classes;
  guint position = gtk_drop_down_get_selected (sc_campaign_form_get (form, "class"));

  return position < classes->len ? &g_array_index (classes, ScShipClass, position) : NULL;
}

static void
on_class_changed (ScCampaignForm *form)
{
  const ScShipClass *chosen = get_class (form);

  if (chosen != NULL)
    sc_campaign_form_set_number (form, "points", chosen->points);
  gtk_widget_set_sensitive (sc_campaign_form_get (form, "points"), chosen == NULL);
  gtk_entry_set_placeholder_text (sc_campaign_form_get (form, "name"),
                                  chosen != NULL ? chosen->name : NULL);
}

static gboolean
build (ScCampaignForm *form, ScCampaignEdit *edit, GError **error)
{
  const ScShipClass *chosen = get_class (form);
  const char *name = sc_campaign_form_get_text (form, "name");
  ScShip ship = { .class_name = chosen != NULL ? chosen->name : "" };
  ScSystemId system = sc_campaign_form_get_system (form, "system", error);
  gint64 points = 0;

  if (system == SC_NO_SYSTEM || !get_amount (form, "points", 1, SC_MAX_POINTS, &points, error))
    return FALSE;

  ship.name = *name != '\0' ? name : ship.class_name;
  ship.points = points;
  return sc_shipyard_build (edit->campaign, edit->map, system, &ship, error);
}

void
sc_build_dialog_present (ScCampaignView *view)
{
  ScCampaignForm *form = sc_campaign_form_new (view, "build", build, _ ("Build Ship"));
  const GArray *classes = sc_campaign_view_get_campaign (view)->classes;
  GtkStringList *names = sc_campaign_form_get (form, "classes");

  for (guint i = 0; i < classes->len; i++)
    gtk_string_list_append (names, g_array_index (classes, ScShipClass, i).name);
  gtk_string_list_append (names, _ ("No Class"));

  g_signal_connect_swapped (sc_campaign_form_get (form, "class"), "notify::selected",
                            G_CALLBACK (on_class_changed), form);
  on_class_changed (form);
  present (form, "name");
}

static gboolean
credit (ScCampaignForm *form, ScCampaignEdit *edit, GError **error)
{
  ScSystemId system = sc_campaign_form_get_system (form, "system", error);
  gint64 amount = 0;

  return system != SC_NO_SYSTEM &&
         get_amount (form, "amount", -SC_MAX_AMOUNT, SC_MAX_AMOUNT, &amount, error) &&
         sc_economy_credit (edit->campaign, edit->map, system, amount,
                            sc_campaign_form_get_text (form, "reason"), error);
}

void
sc_credit_dialog_present (ScCampaignView *view)
{
  present (sc_campaign_form_new (view, "credit", credit, _ ("Manual Entry")), "amount");
}
