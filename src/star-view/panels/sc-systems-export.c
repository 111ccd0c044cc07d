#include "star-view/panels/sc-systems-export.h"

#include <glib/gi18n.h>

#include "document/sc-file.h"
#include "star/io/sc-star-csv.h"
#include "widgets/sc-alert.h"
#include "widgets/sc-chooser.h"

typedef struct {
  ScPage *page;
  ScStarMap *map;
  GFile *file;
} Export;

static gboolean
write_file (gpointer data, GCancellable *cancellable, GError **error)
{
  Export *self = data;
  g_autoptr (GBytes) csv = sc_star_csv_write (self->map, cancellable, error);

  return csv != NULL && sc_file_save (self->file, csv, cancellable, error);
}

static void
report (gpointer data, const GError *error)
{
  Export *self = data;

  if (error != NULL)
    sc_show_alert (GTK_WIDGET (self->page), _ ("Could Not Export the Systems"), error->message);
  else
    sc_page_show_message (self->page, _ ("Systems exported"));
}

static void
free_export (gpointer data)
{
  Export *self = data;

  sc_star_map_free (self->map);
  g_object_unref (self->file);
  g_free (self);
}

static void
start_export (GtkWidget *page, GFile *file, gpointer data)
{
  Export *self = g_new (Export, 1);

  self->page = SC_PAGE (page);
  self->map = sc_star_map_copy (sc_star_page_get_shown_map (SC_STAR_PAGE (page)));
  self->file = g_object_ref (file);
  sc_activity_run (sc_page_get_activity (self->page),
                   &(ScJob){ _ ("Exporting…"), write_file, report, self, free_export });
}

void
sc_systems_export_present (ScStarPage *page)
{
  ScChooser chooser = {
    .action = GTK_FILE_CHOOSER_ACTION_SAVE,
    .title = _ ("Export Systems"),
    .filters = { { _ ("CSV files"), ".csv" } },
    .beside = sc_document_get_file (sc_page_get_document (SC_PAGE (page))),
    .name = _ ("Systems.csv"),
  };

  sc_choose_file (GTK_WIDGET (page), &chooser, start_export, NULL);
}
