#include <glib/gi18n.h>

#include "document/sc-file.h"
#include "star-view/campaign/sc-campaign-dialogs.h"
#include "star-view/campaign/sc-campaign-form.h"
#include "star/io/sc-order-file.h"
#include "star/model/sc-star-query.h"
#include "widgets/sc-chooser.h"

typedef struct {
  ScCampaignForm *form;
  GFile *file;
  ScDiagnostics *problems;
  ScOrders *orders;
} Reading;

/* Tells the referee whose orders they were, and lists those that were refused. */
static gboolean
take (ScCampaignForm *form,
      ScCampaignEdit *edit,
      const ScOrders *orders,
      const char *name,
      GError **error)
{
  ScPage *page = SC_PAGE (sc_campaign_view_get_page (form->view));
  g_autoptr (ScDiagnostics) refusals = sc_diagnostics_new ();
  guint race = 0;

  if (!sc_orders_take (orders, edit->campaign, edit->map, name, &race, refusals, error))
    return FALSE;

  g_autofree char *sender = sc_star_map_dup_race_label (edit->map, race);
  g_autofree char *message = g_strdup_printf (_ ("The orders of %s are in."), sender);
  g_autofree char *refused = sc_diagnostics_to_string (refusals);

  sc_page_show_message (page, message);
  if (*refused != '\0')
    sc_show_alert (GTK_WIDGET (page), _ ("Some Orders Were Refused"), refused);
  return TRUE;
}

static gboolean
take_text (ScCampaignForm *form, ScCampaignEdit *edit, GError **error)
{
  g_autoptr (ScDiagnostics) problems = sc_diagnostics_new ();
  char *text = NULL;

  g_object_get (sc_campaign_form_get (form, "text"), "text", &text, NULL);

  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));
  g_autoptr (ScOrders) orders =
    sc_orders_parse (bytes, _ ("Order text"), NULL, problems, NULL, error);

  return orders != NULL && take (form, edit, orders, _ ("Order text"), error);
}

static gboolean
read_file (gpointer data, GCancellable *cancellable, GError **error)
{
  Reading *reading = data;

  reading->orders = sc_orders_load (reading->file, NULL, reading->problems, cancellable, error);
  return reading->orders != NULL;
}

static void
on_file_read (gpointer data, const GError *read_error)
{
  const Reading *reading = data;
  ScCampaignForm *form = reading->form;
  g_autoptr (ScCampaignEdit) edit = sc_campaign_view_edit (form->view);
  g_autofree char *name = sc_file_get_name (reading->file);
  g_autoptr (GError) error = NULL;

  /* Committing closes the dialog. */
  if (read_error != NULL || !take (form, edit, reading->orders, name, &error) ||
      !sc_campaign_edit_commit (edit, form->undo_label, &error))
    sc_dialog_show_error (form->dialog, (read_error != NULL ? read_error : error)->message);
}

static void
reading_free (gpointer data)
{
  Reading *reading = data;

  g_clear_pointer (&reading->orders, sc_orders_free);
  sc_diagnostics_free (reading->problems);
  g_object_unref (reading->file);
  g_free (reading);
}

static void
on_file_chosen (GtkWidget *dialog, GFile *file, gpointer form)
{
  Reading reading = { form, g_object_ref (file), sc_diagnostics_new () };

  sc_activity_run (sc_dialog_get_activity (SC_DIALOG (dialog)),
                   &(ScJob){ _ ("Reading orders…"), read_file, on_file_read,
                             g_memdup2 (&reading, sizeof reading), reading_free });
}

static void
on_open (ScCampaignForm *form)
{
  const ScChooser chooser = {
    .action = GTK_FILE_CHOOSER_ACTION_OPEN,
    .title = _ ("Open Returned File"),
    .filters = { { _ ("Returned orders"), ".starchart .txt" } },
    .beside = sc_document_get_file (SC_DOCUMENT (sc_campaign_view_get_document (form->view))),
  };

  sc_choose_file (GTK_WIDGET (form->dialog), &chooser, on_file_chosen, form);
}

void
sc_orders_dialog_present (ScCampaignView *view)
{
  ScCampaignForm *form = sc_campaign_form_new (view, "orders", take_text, _ ("Take Orders"));

  g_signal_connect_swapped (sc_campaign_form_get (form, "open"), "clicked", G_CALLBACK (on_open),
                            form);
  sc_campaign_form_present (form);
}
