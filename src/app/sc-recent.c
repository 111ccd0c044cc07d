#include "app/sc-recent.h"

#include "document/sc-file.h"
#include "widgets/sc-desktop.h"

#define MAX_RECENT 10

void
sc_recent_add (GFile *file)
{
  g_auto (GStrv) old = g_settings_get_strv (sc_get_settings (), "recent-files");
  g_autofree char *uri = g_file_get_uri (file);
  const char *uris[MAX_RECENT + 1] = { uri };

  for (gsize from = 0, to = 1; old[from] != NULL && to < MAX_RECENT; from++)
    if (!g_str_equal (old[from], uri))
      uris[to++] = old[from];
  g_settings_set_strv (sc_get_settings (), "recent-files", uris);
}

static void
fill_menu (GMenu *menu)
{
  g_auto (GStrv) uris = g_settings_get_strv (sc_get_settings (), "recent-files");

  g_menu_remove_all (menu);
  for (char **uri = uris; *uri != NULL; uri++)
    {
      g_autoptr (GFile) file = g_file_new_for_uri (*uri);
      g_autofree char *name = sc_file_get_name (file);
      g_autoptr (GString) label = g_string_new (name);

      /* A lone underscore would become a mnemonic. */
      g_string_replace (label, "_", "__", 0);

      g_autoptr (GMenuItem) item = g_menu_item_new (label->str, NULL);
      g_menu_item_set_action_and_target (item, "win.open-file", "s", *uri);
      g_menu_append_item (menu, item);
    }
}

GMenuModel *
sc_recent_get_menu (void)
{
  static GMenu *menu;

  if (menu == NULL)
    {
      menu = g_menu_new ();
      g_signal_connect_swapped (sc_get_settings (), "changed::recent-files", G_CALLBACK (fill_menu),
                                menu);
      fill_menu (menu);
    }
  return G_MENU_MODEL (menu);
}
