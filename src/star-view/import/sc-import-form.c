#include "star-view/import/sc-import-form.h"

#include "base/sc-number.h"

#include <glib/gi18n.h>

#define SAMPLE_ROWS 25
#define SAMPLE_COLUMNS 40
#define MAX_SHOWN_LENGTH 22

static const char *const position_ids[] = { "first", "second", "third" };
static const char *const lane_end_ids[] = { "lane_start", "lane_end" };

static char *
shorten (const char *text)
{
  if (g_utf8_strlen (text, -1) <= MAX_SHOWN_LENGTH)
    return g_strdup (text);

  g_autofree char *start = g_utf8_substring (text, 0, MAX_SHOWN_LENGTH - 1);
  return g_strconcat (start, "…", NULL);
}

static void
set_choices (ScDialog *dialog, const char *id, const ScCatalogue *catalogue, const char *none)
{
  g_autoptr (GtkStringList) choices = gtk_string_list_new ((const char *const[]){ none, NULL });

  for (guint i = 0; catalogue != NULL && i < catalogue->n_columns; i++)
    {
      g_autofree char *label = shorten (catalogue->headings[i].label);

      gtk_string_list_append (choices, label);
    }
  gtk_drop_down_set_model (sc_dialog_get_object (dialog, id), G_LIST_MODEL (choices));
}

void
sc_import_form_set_catalogue (ScDialog *dialog, const ScCatalogue *catalogue)
{
  g_autoptr (GtkStringList) units = gtk_string_list_new (NULL);

  for (ScUnit unit = 0; unit < SC_N_UNITS; unit++)
    gtk_string_list_append (units, sc_unit_get_label (unit));
  gtk_drop_down_set_model (sc_dialog_get_object (dialog, "unit"), G_LIST_MODEL (units));

  set_choices (dialog, "name", catalogue, _ ("Catalogue ids"));
  set_choices (dialog, "id", catalogue, _ ("The name"));
  for (guint i = 0; i < 3; i++)
    set_choices (dialog, position_ids[i], catalogue, _ ("Not chosen"));
}

void
sc_import_form_set_lanes (ScDialog *dialog, const ScCatalogue *lanes)
{
  g_autofree char *name = lanes != NULL ? g_path_get_basename (lanes->name) : NULL;

  gtk_label_set_text (sc_dialog_get_object (dialog, "lanes_name"),
                      name != NULL ? name : _ ("Choose a File…"));
  gtk_widget_set_visible (sc_dialog_get_object (dialog, "no_lanes"), lanes != NULL);
  gtk_widget_set_visible (sc_dialog_get_object (dialog, "id"), lanes != NULL);
  for (guint i = 0; i < 2; i++)
    {
      set_choices (dialog, lane_end_ids[i], lanes, _ ("Not chosen"));
      gtk_widget_set_visible (sc_dialog_get_object (dialog, lane_end_ids[i]), lanes != NULL);
    }
}

static guint
get_choice (ScDialog *dialog, const char *id)
{
  guint position = gtk_drop_down_get_selected (sc_dialog_get_object (dialog, id));

  return position != GTK_INVALID_LIST_POSITION ? position : 0;
}

static int
get_column (ScDialog *dialog, const char *id)
{
  return (int) get_choice (dialog, id) - 1;
}

static gboolean
is_checked (ScDialog *dialog, const char *id)
{
  return gtk_check_button_get_active (sc_dialog_get_object (dialog, id));
}

static double
get_distance (ScDialog *dialog, const char *check_id, const char *id)
{
  return is_checked (dialog, check_id)
           ? gtk_spin_button_get_value (sc_dialog_get_object (dialog, id))
           : -1;
}

ScImportOptions
sc_import_form_get_options (ScDialog *dialog)
{
  return (ScImportOptions){
    .name = get_column (dialog, "name"),
    .coordinates = get_choice (dialog, "coordinates"),
    .position = { get_column (dialog, "first"), get_column (dialog, "second"),
                  get_column (dialog, "third") },
    .unit = get_choice (dialog, "unit"),
    .ra_unit = get_choice (dialog, "ra_unit"),
    .within = get_distance (dialog, "limit", "within"),
    .merge = get_distance (dialog, "merging", "merge"),
    .add_sol = is_checked (dialog, "add_sol"),
    .keep_fields = is_checked (dialog, "keep_fields"),
    .id = get_column (dialog, "id"),
    .lane_ends = { get_column (dialog, "lane_start"), get_column (dialog, "lane_end") },
  };
}

static void
set_choice (ScDialog *dialog, const char *id, int position)
{
  gtk_drop_down_set_selected (sc_dialog_get_object (dialog, id), (guint) position);
}

void
sc_import_form_set_columns (ScDialog *dialog, const ScImportOptions *options)
{
  static const char *const labels[][3] = {
    [SC_COORDINATES_XYZ] = { N_ ("_X"), N_ ("_Y"), N_ ("_Z") },
    [SC_COORDINATES_SKY] = { N_ ("Ri_ght ascension"), N_ ("Declinati_on"),
                             N_ ("Distance or paralla_x") },
  };

  set_choice (dialog, "name", options->name + 1);
  set_choice (dialog, "id", options->id + 1);
  set_choice (dialog, "coordinates", (int) options->coordinates);
  set_choice (dialog, "unit", (int) options->unit);
  set_choice (dialog, "ra_unit", (int) options->ra_unit);
  gtk_widget_set_visible (sc_dialog_get_object (dialog, "ra_unit"),
                          options->coordinates == SC_COORDINATES_SKY);

  for (guint i = 0; i < 2; i++)
    set_choice (dialog, lane_end_ids[i], options->lane_ends[i] + 1);
  for (guint i = 0; i < 3; i++)
    {
      g_autofree char *label_id = g_strconcat (position_ids[i], "_label", NULL);

      set_choice (dialog, position_ids[i], options->position[i] + 1);
      gtk_label_set_label (sc_dialog_get_object (dialog, label_id),
                           _ (labels[options->coordinates][i]));
    }
}

static void
add_cell (GtkGrid *table, guint column, guint row, const char *text, gboolean is_number)
{
  g_autofree char *shown = shorten (text);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", shown, "xalign", is_number ? 1.0 : 0.0,
                                   "single-line-mode", TRUE, "hexpand", TRUE, NULL);

  if (row == 0)
    gtk_widget_add_css_class (label, "dim-label");
  gtk_grid_attach (table, label, (int) column, (int) row, 1, 1);
}

static void
show_systems (GtkGrid *table, const ScStarMap *map)
{
  const char *const headings[] = { _ ("Name"), "X", "Y", "Z", _ ("Light years out") };

  for (guint column = 0; column < G_N_ELEMENTS (headings); column++)
    add_cell (table, column, 0, headings[column], column > 0);

  for (guint row = 1; row <= MIN (sc_star_map_get_n_systems (map), SAMPLE_ROWS); row++)
    {
      const ScSystem *system = sc_star_map_get_system (map, sc_star_map_get_nth (map, row));
      const double values[] = { system->position.x, system->position.y, system->position.z,
                                sc_vec3_length (system->position) };

      add_cell (table, 0, row, system->name, FALSE);
      for (guint i = 0; i < G_N_ELEMENTS (values); i++)
        {
          g_autofree char *number = sc_number_display (values[i]);

          add_cell (table, i + 1, row, number, TRUE);
        }
    }
}

static void
show_rows (GtkGrid *table, const ScCatalogue *catalogue)
{
  g_autoptr (ScCsvReader) reader = sc_catalogue_read (catalogue);
  guint n_columns = MIN (catalogue->n_columns, SAMPLE_COLUMNS);
  const ScCsvRow *cells;

  for (guint column = 0; column < n_columns; column++)
    add_cell (table, column, 0, catalogue->headings[column].label, FALSE);
  for (guint row = 1;
       row <= SAMPLE_ROWS / 3 && sc_csv_reader_next (reader, &cells, NULL) && cells != NULL; row++)
    for (guint column = 0; column < n_columns; column++)
      add_cell (table, column, row, sc_csv_row_get (cells, (int) column), FALSE);
}

void
sc_import_form_show_sample (ScDialog *dialog, const ScCatalogue *catalogue, const ScStarMap *map)
{
  GtkGrid *table = sc_dialog_get_object (dialog, "table");

  for (GtkWidget *cell; (cell = gtk_widget_get_first_child (GTK_WIDGET (table))) != NULL;)
    gtk_grid_remove (table, cell);

  if (map != NULL)
    show_systems (table, map);
  else
    show_rows (table, catalogue);
}
