#include "star-view/panels/sc-star-inputs.h"

#include <glib/gi18n.h>
#include <langinfo.h>

#include "base/sc-error.h"
#include "base/sc-number.h"
#include "star/model/sc-star-query.h"

static gboolean
lists (GtkDropDown *drop_down, GPtrArray *labels)
{
  GListModel *model = gtk_drop_down_get_model (drop_down);

  if (model == NULL || g_list_model_get_n_items (model) != labels->len)
    return FALSE;

  for (guint i = 0; i < labels->len; i++)
    if (!g_str_equal (gtk_string_list_get_string (GTK_STRING_LIST (model), i), labels->pdata[i]))
      return FALSE;

  return TRUE;
}

static void
set_up_label (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                   "max-width-chars", 30, NULL);
  GtkExpression *row = gtk_property_expression_new (GTK_TYPE_LIST_ITEM, NULL, "item");

  gtk_expression_bind (gtk_property_expression_new (GTK_TYPE_STRING_OBJECT, row, "string"), label,
                       "label", item);
  gtk_list_item_set_child (item, label);
}

static void
set_labels (GtkDropDown *drop_down, GPtrArray *labels, const char *first)
{
  if (first != NULL)
    g_ptr_array_insert (labels, 0, g_strdup (first));
  if (lists (drop_down, labels))
    return;

  /* The stock label would make a side pane as wide as the longest name. */
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "setup", G_CALLBACK (set_up_label), NULL);
  gtk_drop_down_set_factory (drop_down, factory);
  g_ptr_array_add (labels, NULL);

  g_autoptr (GtkStringList) model = gtk_string_list_new ((const char *const *) labels->pdata);

  gtk_drop_down_set_model (drop_down, G_LIST_MODEL (model));
}

void
sc_input_list_races (GtkDropDown *drop_down, const ScStarMap *map, const char *first)
{
  g_autoptr (GPtrArray) labels = g_ptr_array_new_with_free_func (g_free);

  for (guint race = 0; race < sc_star_map_get_settings (map)->n_races; race++)
    g_ptr_array_add (labels, sc_star_map_dup_race_label (map, race));
  set_labels (drop_down, labels, first);
}

void
sc_input_list_symbols (GtkDropDown *drop_down, const ScStarMap *map, const char *first)
{
  g_autoptr (GPtrArray) labels = g_ptr_array_new_with_free_func (g_free);

  for (ScSymbol symbol = 0; symbol < SC_N_SYMBOLS; symbol++)
    g_ptr_array_add (labels, sc_star_map_dup_symbol_label (map, symbol));
  set_labels (drop_down, labels, first);
}

void
sc_input_set_text (GtkEditable *entry, const char *text)
{
  if (!g_str_equal (gtk_editable_get_text (entry), text))
    gtk_editable_set_text (entry, text);
}

void
sc_input_set_number (GtkEditable *entry, double value)
{
  char buffer[SC_NUMBER_SIZE];
  g_autoptr (GString) text = g_string_new (sc_number_format (value, buffer));

  if (g_str_equal (nl_langinfo (RADIXCHAR), ","))
    g_string_replace (text, ".", ",", 1);
  sc_input_set_text (entry, text->str);
}

gboolean
sc_input_is_empty (GtkEditable *entry)
{
  const char *text = gtk_editable_get_text (entry);

  return text[strspn (text, " ")] == '\0';
}

gboolean
sc_input_get_number (GtkEditable *entry, double *value, GError **error)
{
  const char *text = gtk_editable_get_text (entry);

  return sc_number_parse_typed (text, value) ||
         sc_fail (error, SC_ERROR_INVALID, _ ("“%s” is not a number"), text);
}

gboolean
sc_input_get_distance (GtkEditable *entry, double *value, GError **error)
{
  return (!sc_input_is_empty (entry) && sc_input_get_number (entry, value, NULL) && *value > 0) ||
         sc_fail (error, SC_ERROR_INVALID, _ ("The distance must be a number above 0"));
}

/* Only digits, since "1.000" is a thousand to some and one to others. */
gboolean
sc_input_get_amount (GtkEditable *entry, gint64 *value, GError **error)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (entry)));

  return g_ascii_string_to_signed (text, 10, -SC_MAX_AMOUNT, SC_MAX_AMOUNT, value, NULL) ||
         sc_fail (error, SC_ERROR_INVALID, _ ("“%s” is not a whole number of at most 15 digits"),
                  text);
}

void
sc_input_apply_on_leaving (GtkWidget *widget, GCallback apply, gpointer owner)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_signal_connect_object (focus, "leave", apply, owner, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (widget, focus);
}
