#include "star-view/panels/sc-system-columns.h"

#include <glib/gi18n.h>

#include "star-view/panels/sc-star-panel.h"
#include "star-view/sc-swatch.h"
#include "widgets/sc-id-list.h"

#define COLUMNS_KEY "sc-system-columns"

static const struct {
  const char *id;
  const char *title;
  int width;
  gboolean is_number;
  gboolean is_default;
  ScInsight needs;
} kinds[SC_STAR_N_COLUMNS] = {
  [SC_STAR_COLUMN_NAME] = { "name", N_ ("Name"), 140, FALSE, TRUE },
  [SC_STAR_COLUMN_RACE] = { "race", N_ ("Race"), 104, FALSE, TRUE, SC_INSIGHT_SEEN },
  [SC_STAR_COLUMN_SYMBOL] = { "symbol", N_ ("Symbol"), 80, FALSE, FALSE, SC_INSIGHT_SEEN },
  [SC_STAR_COLUMN_PRODUCTION] = { "production", N_ ("Production"), 92, TRUE, FALSE,
                                  SC_INSIGHT_SEEN },
  [SC_STAR_COLUMN_STOCKPILE] = { "stockpile", N_ ("Stockpile"), 84, TRUE, FALSE, SC_INSIGHT_FULL },
  [SC_STAR_COLUMN_X] = { "x", "X", 70, TRUE, FALSE },
  [SC_STAR_COLUMN_Y] = { "y", "Y", 70, TRUE, FALSE },
  [SC_STAR_COLUMN_Z] = { "z", "Z", 70, TRUE, FALSE },
  [SC_STAR_COLUMN_NUMBER] = { "number", N_ ("Number"), 76, TRUE, FALSE },
};

/* Kept by the view, in an array with one for each kind. */
typedef struct {
  ScStarColumn kind;
  ScStarPage *page;
  GtkColumnView *view;
  GtkColumnViewColumn *column; /* NULL while it is hidden: GTK makes the cells of invisible ones */
  GHashTable *cells;           /* the GtkListItems that are bound */
  GAction *toggle;             /* NULL for the name, which always shows */
} Column;

static void
set_up_cell (Column *self, GtkListItem *cell)
{
  gboolean is_number = kinds[self->kind].is_number;
  GtkWidget *text = g_object_new (GTK_TYPE_INSCRIPTION, "hexpand", TRUE, "xalign",
                                  is_number ? 1.0 : 0.0, "wrap-mode", PANGO_WRAP_CHAR,
                                  "text-overflow", GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL);

  if (self->kind != SC_STAR_COLUMN_NAME)
    {
      gtk_list_item_set_child (cell, text);
      return;
    }

  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  gtk_box_append (GTK_BOX (box), sc_swatch_new (SC_SHAPE_CIRCLE, 0, SC_PANEL_SWATCH_SIZE));
  gtk_box_append (GTK_BOX (box), text);
  gtk_list_item_set_child (cell, box);
}

static void
fill_cell (gpointer cell, gpointer unused, gpointer data)
{
  const Column *self = data;
  const ScStarMap *map = sc_star_page_get_shown_map (self->page);
  ScSystemId id = sc_id_item_get_id (gtk_list_item_get_item (cell));
  const ScSystem *system = sc_star_map_get_system (map, id);
  GtkWidget *child = gtk_list_item_get_child (cell);
  g_autofree char *text = sc_star_page_get_insight (self->page, id) >= kinds[self->kind].needs
                            ? sc_star_table_dup_cell (map, id, self->kind)
                            : g_strdup (_ ("Unknown"));

  if (self->kind == SC_STAR_COLUMN_NAME && system != NULL)
    sc_swatch_set (SC_SWATCH (gtk_widget_get_first_child (child)), (ScShape) system->symbol,
                   sc_star_page_get_race_colour (self->page, system->race), FALSE);

  gtk_inscription_set_text (
    GTK_INSCRIPTION (GTK_IS_BOX (child) ? gtk_widget_get_last_child (child) : child), text);
}

static void
bind_cell (Column *self, GtkListItem *cell)
{
  g_hash_table_add (self->cells, cell);
  fill_cell (cell, NULL, self);
}

static void
unbind_cell (Column *self, GtkListItem *cell)
{
  g_hash_table_remove (self->cells, cell);
}

/* GTK 4.8 does not say which heading sorts. So the view's sorter is given two probes to compare,
 * and the column that it asks writes its name on the first. */
static int
sign_probe (gconstpointer first, gconstpointer second, gpointer column)
{
  g_object_set_data (G_OBJECT (first), COLUMNS_KEY, column);
  return -1;
}

static void
show_column (Column *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkSorter) sorter = GTK_SORTER (gtk_custom_sorter_new (sign_probe, self, NULL));
  g_autoptr (GtkColumnViewColumn) column =
    gtk_column_view_column_new (_ (kinds[self->kind].title), factory);
  guint position = 0;

  g_signal_connect_swapped (factory, "setup", G_CALLBACK (set_up_cell), self);
  g_signal_connect_swapped (factory, "bind", G_CALLBACK (bind_cell), self);
  g_signal_connect_swapped (factory, "unbind", G_CALLBACK (unbind_cell), self);
  g_object_set (column, "sorter", sorter, "resizable", TRUE, "fixed-width", kinds[self->kind].width,
                "expand", self->kind == SC_STAR_COLUMN_NAME, NULL);

  for (const Column *earlier = self - self->kind; earlier < self; earlier++)
    position += earlier->column != NULL;
  self->column = column;
  gtk_column_view_insert_column (self->view, position, column);
}

static void
hide_column (Column *self)
{
  gboolean descending;

  if (sc_system_columns_get_order (self->view, &descending) == self->kind)
    gtk_column_view_sort_by_column (self->view, (self - self->kind)->column, GTK_SORT_ASCENDING);

  /* GTK keeps a removed column's cells until their rows go, unless the factory is taken first. */
  gtk_column_view_column_set_factory (self->column, NULL);
  gtk_column_view_remove_column (self->view, g_steal_pointer (&self->column));
}

static void
toggle_column (GSimpleAction *action, GVariant *state, Column *self)
{
  g_simple_action_set_state (action, state);
  if (g_variant_get_boolean (state) && self->column == NULL)
    show_column (self);
  else if (!g_variant_get_boolean (state) && self->column != NULL)
    hide_column (self);
}

static void
add_toggle (Column *self, GActionMap *actions, GMenu *menu)
{
  g_autofree char *name = g_strconcat ("columns.", kinds[self->kind].id, NULL);
  g_autoptr (GSimpleAction) action = g_simple_action_new_stateful (
    kinds[self->kind].id, NULL, g_variant_new_boolean (self->column != NULL));

  self->toggle = G_ACTION (action);
  g_signal_connect (action, "change-state", G_CALLBACK (toggle_column), self);
  g_action_map_add_action (actions, G_ACTION (action));
  g_menu_append (menu, _ (kinds[self->kind].title), name);
}

/* GTK's headings do not take the keyboard, so the menu sorts too. Asking twice reverses. */
static void
sort_by (GSimpleAction *action, GVariant *parameter, Column *columns)
{
  Column *self = &columns[MIN (g_variant_get_uint32 (parameter), SC_STAR_N_COLUMNS - 1)];
  gboolean descending;
  gboolean reverses =
    sc_system_columns_get_order (self->view, &descending) == self->kind && !descending;

  if (self->column == NULL)
    g_action_change_state (self->toggle, g_variant_new_boolean (TRUE));
  gtk_column_view_sort_by_column (self->view, self->column,
                                  reverses ? GTK_SORT_DESCENDING : GTK_SORT_ASCENDING);
}

static void
add_sort_menu (Column *columns, GActionMap *actions, GMenu *menu)
{
  g_autoptr (GSimpleAction) action = g_simple_action_new ("sort", G_VARIANT_TYPE_UINT32);
  g_autoptr (GMenu) choices = g_menu_new ();

  g_signal_connect (action, "activate", G_CALLBACK (sort_by), columns);
  g_action_map_add_action (actions, G_ACTION (action));
  for (ScStarColumn kind = 0; kind < SC_STAR_N_COLUMNS; kind++)
    {
      g_autofree char *name = g_strdup_printf ("columns.sort(uint32 %u)", kind);

      g_menu_append (choices, _ (kinds[kind].title), name);
    }
  g_menu_append_submenu (menu, _ ("_Sort By"), G_MENU_MODEL (choices));
}

static void
free_columns (gpointer data)
{
  Column *columns = data;

  for (ScStarColumn kind = 0; kind < SC_STAR_N_COLUMNS; kind++)
    g_hash_table_unref (columns[kind].cells);
  g_free (columns);
}

GMenuModel *
sc_system_columns_attach (GtkColumnView *view, ScStarPage *page, GtkWidget *owner)
{
  Column *columns = g_new0 (Column, SC_STAR_N_COLUMNS);
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  GMenu *menu = g_menu_new ();

  g_object_set_data_full (G_OBJECT (view), COLUMNS_KEY, columns, free_columns);
  for (ScStarColumn kind = 0; kind < SC_STAR_N_COLUMNS; kind++)
    {
      columns[kind] = (Column){ kind, page, view, NULL, g_hash_table_new (NULL, NULL) };
      if (kinds[kind].is_default)
        show_column (&columns[kind]);
      if (kind != SC_STAR_COLUMN_NAME)
        add_toggle (&columns[kind], G_ACTION_MAP (actions), menu);
    }

  add_sort_menu (columns, G_ACTION_MAP (actions), menu);
  gtk_column_view_sort_by_column (view, columns[SC_STAR_COLUMN_NAME].column, GTK_SORT_ASCENDING);
  gtk_widget_insert_action_group (owner, "columns", G_ACTION_GROUP (actions));
  return G_MENU_MODEL (menu);
}

void
sc_system_columns_refresh (GtkColumnView *view)
{
  Column *columns = g_object_get_data (G_OBJECT (view), COLUMNS_KEY);

  for (ScStarColumn kind = 0; kind < SC_STAR_N_COLUMNS; kind++)
    g_hash_table_foreach (columns[kind].cells, fill_cell, &columns[kind]);
}

ScStarColumn
sc_system_columns_get_order (GtkColumnView *view, gboolean *descending)
{
  g_autoptr (GObject) first = g_object_new (G_TYPE_OBJECT, NULL);
  g_autoptr (GObject) second = g_object_new (G_TYPE_OBJECT, NULL);

  *descending =
    gtk_sorter_compare (gtk_column_view_get_sorter (view), first, second) == GTK_ORDERING_LARGER;

  const Column *column = g_object_get_data (first, COLUMNS_KEY);

  return column != NULL ? column->kind : SC_STAR_COLUMN_NAME;
}
