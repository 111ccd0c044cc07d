#include "app/sc-kinds.h"

#include <glib/gi18n.h>

#include "document/sc-file.h"
#if __has_include("star-view/sc-star-page.c")
#include "star-view/sc-star-page.h"
#include "star/edit/sc-star-document.h"
#endif
#if __has_include("tile-view/sc-tile-page.c")
#include "tile-view/sc-tile-page.h"
#include "tile/edit/sc-tile-document.h"
#endif

#define STAR_EXTENSIONS ".map .starchart .ini"
#define TILE_EXTENSIONS ".tmx .tmj .json"
#define CATALOGUE_EXTENSIONS ".csv .tsv"

static const ScKind kinds[] = {
  {
#if __has_include("star-view/sc-star-page.c")
    .get_document_type = sc_star_document_get_type,
    .get_page_type = sc_star_page_get_type,
    .load = sc_star_document_load,
#endif
    .icon_name = "sc-kind-stars-symbolic",
    .extensions = STAR_EXTENSIONS,
    .formats = { { N_ ("Campaigns (.starchart)"), ".starchart" },
                 { N_ ("3D Star Map files (.map)"), ".map" } },
  },
  {
#if __has_include("tile-view/sc-tile-page.c")
    .get_document_type = sc_tile_document_get_type,
    .get_page_type = sc_tile_page_get_type,
    .load = sc_tile_document_load,
#endif
    .icon_name = "sc-kind-tiles-symbolic",
    .extensions = TILE_EXTENSIONS,
    .formats = { { N_ ("Tiled maps (.tmx)"), ".tmx" },
                 { N_ ("Tiled JSON maps (.tmj)"), ".tmj .json" } },
  },
};

static gboolean
has_any_extension (GFile *file, const char *extensions)
{
  g_auto (GStrv) list = g_strsplit (extensions, " ", -1);

  for (char **extension = list; *extension != NULL; extension++)
    if (sc_file_has_extension (file, *extension))
      return TRUE;
  return FALSE;
}

const ScKind *
sc_kind_for_file (GFile *file)
{
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (has_any_extension (file, kinds[i].extensions))
      return &kinds[i];
  return &kinds[0];
}

const ScKind *
sc_kind_for_document (ScDocument *document)
{
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (kinds[i].get_document_type != NULL &&
        G_OBJECT_TYPE (document) == kinds[i].get_document_type ())
      return &kinds[i];
  g_return_val_if_reached (NULL);
}

gboolean
sc_is_catalogue (GFile *file)
{
  return has_any_extension (file, CATALOGUE_EXTENSIONS);
}

void
sc_kinds_choose_file (GtkWidget *parent, GFile *beside, ScChosenFunc chosen)
{
  const ScChooser chooser = {
    .action = GTK_FILE_CHOOSER_ACTION_OPEN,
    .title = _ ("Open"),
    .beside = beside,
    .filters = {
      { _ ("All maps and catalogues"), STAR_EXTENSIONS " " TILE_EXTENSIONS " " CATALOGUE_EXTENSIONS },
      { _ ("Star maps and campaigns"), STAR_EXTENSIONS },
      { _ ("Tile maps"), TILE_EXTENSIONS },
      { _ ("Star catalogues"), CATALOGUE_EXTENSIONS },
    },
  };

  sc_choose_file (parent, &chooser, chosen, NULL);
}
