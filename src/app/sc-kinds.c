#include "app/sc-kinds.h"

#include <glib/gi18n.h>

#include "base/sc-text.h"
#include "document/sc-file.h"

#define CATALOGUE_EXTENSIONS ".csv .tsv"

static const ScKind *const kinds[] = { &sc_star_kind, &sc_tile_kind };

static gboolean
has_any_extension (GFile *file, const char *extensions)
{
  g_autofree char *name = g_file_get_basename (file);

  return name != NULL && sc_text_has_any_extension (name, extensions);
}

const ScKind *
sc_kind_for_file (GFile *file)
{
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (has_any_extension (file, kinds[i]->extensions))
      return kinds[i];
  return kinds[0];
}

const ScKind *
sc_kind_for_document (ScDocument *document)
{
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (G_OBJECT_TYPE (document) == kinds[i]->get_document_type ())
      return kinds[i];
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
      { _ ("All maps and catalogues"), SC_STAR_EXTENSIONS " " SC_TILE_EXTENSIONS " " CATALOGUE_EXTENSIONS },
      { _ ("Star maps and campaigns"), SC_STAR_EXTENSIONS },
      { _ ("Tile maps"), SC_TILE_EXTENSIONS },
      { _ ("Star catalogues"), CATALOGUE_EXTENSIONS },
    },
  };

  sc_choose_file (parent, &chooser, chosen, NULL);
}
