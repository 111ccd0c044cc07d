#include "app/sc-session.h"

#include <glib/gi18n.h>

#include "app/sc-application.h"
#include "app/sc-samples.h"
#include "widgets/sc-alert.h"
#include "widgets/sc-desktop.h"
#include "widgets/sc-host.h"

typedef struct {
  ScWindow *window;
  GPtrArray *drafts;
} Offer;

void
sc_session_restore (ScWindow *window)
{
  GSettings *settings = sc_get_settings ();
  g_auto (GStrv) uris = g_settings_get_strv (settings, "open-files");

  if (!g_settings_get_boolean (settings, "launched") && uris[0] == NULL)
    sc_window_add_tab (window, sc_sample_open (sc_samples[0].name));
  g_settings_set_boolean (settings, "launched", TRUE);

  for (char **uri = uris; *uri != NULL && g_settings_get_boolean (settings, "reopen-files"); uri++)
    {
      g_autoptr (GFile) file = g_file_new_for_uri (*uri);

      if (!g_file_is_native (file) || g_file_query_exists (file, NULL))
        sc_host_open_file (GTK_WIDGET (window), file);
    }
}

void
sc_session_remember (GPtrArray *tabs)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  for (guint i = 0; i < tabs->len; i++)
    {
      GFile *file = sc_tab_get_file (tabs->pdata[i]);
      g_autofree char *uri = file != NULL ? g_file_get_uri (file) : NULL;

      if (uri != NULL)
        g_strv_builder_add (builder, uri);
    }

  g_auto (GStrv) uris = g_strv_builder_end (builder);
  g_auto (GStrv) old = g_settings_get_strv (sc_get_settings (), "open-files");
  if (!g_strv_equal ((const char *const *) uris, (const char *const *) old))
    g_settings_set_strv (sc_get_settings (), "open-files", (const char *const *) uris);
}

static void
recover (ScWindow *window, ScDraft *draft)
{
  g_autoptr (GFile) original = sc_draft_get_original (draft);
  ScTab *reopened =
    original != NULL ? sc_application_find_tab (SC_APPLICATION_DEFAULT, original, NULL) : NULL;

  if (reopened != NULL && !sc_tab_get_modified (reopened))
    sc_window_close_tab (reopened);
  sc_window_add_tab (window, sc_tab_new_for_draft (draft));
}

/* Drafts that are neither recovered nor discarded are offered again by the next launch. */
static void
on_offer_answered (const char *response, gpointer data)
{
  g_autofree Offer *offer = data;
  g_autoptr (GPtrArray) drafts = offer->drafts;

  for (guint i = 0; i < drafts->len; i++)
    if (g_str_equal (response, "recover"))
      recover (offer->window, drafts->pdata[i]);
    else if (g_str_equal (response, "discard"))
      sc_draft_discard (drafts->pdata[i]);
}

void
sc_session_offer_drafts (ScWindow *window)
{
  g_autoptr (GPtrArray) drafts = sc_draft_list_abandoned ();

  if (drafts->len == 0)
    return;

  g_autoptr (GString) body = g_string_new (_ ("Starchart ended before these changes were saved:"));
  for (guint i = 0; i < drafts->len; i++)
    {
      g_autofree char *title = sc_draft_get_title (drafts->pdata[i]);
      g_string_append_printf (body, "\n%s", title);
    }

  Offer offer = { window, g_steal_pointer (&drafts) };
  sc_ask (GTK_WIDGET (window), "/org/starchart/Starchart/ui/app/ask-recover.ui", body->str,
          on_offer_answered, g_memdup2 (&offer, sizeof offer));
}
