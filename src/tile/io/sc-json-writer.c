/* Written directly: a tree of json-glib's would take a hundred bytes a cell, and its numbers have
 * seventeen digits. */

#include "base/sc-number.h"
#include "tile/io/sc-cell-decoder.h"
#include "tile/io/sc-cell-encoder.h"
#include "tile/io/sc-json-schema.h"
#include "tile/io/sc-json-text.h"
#include "tile/io/sc-json-tree.h"
#include "tile/io/sc-xml-tree.h"

typedef struct {
  GString *out;
  GHashTable *blocks;
  int depth;
  gboolean is_first; /* in the open object or array */
} Writer;

static void write_element (Writer *self, const ScElement *element);

static void
write_string (Writer *self, const char *text)
{
  g_string_append_c (self->out, '"');
  for (; *text != '\0'; text++)
    if (*text == '"' || *text == '\\' || *text == '\n')
      g_string_append_printf (self->out, "\\%c", *text == '\n' ? 'n' : *text);
    else if ((guchar) *text < ' ')
      g_string_append_printf (self->out, "\\u%04x", *text);
    else
      g_string_append_c (self->out, *text);
  g_string_append_c (self->out, '"');
}

static void
start_line (Writer *self)
{
  g_string_append_c (self->out, '\n');
  for (int i = 0; i < self->depth; i++)
    g_string_append_c (self->out, ' ');
}

/* Starts a member, or an item of an array if @key is NULL. */
static void
start (Writer *self, const char *key)
{
  if (!self->is_first)
    g_string_append_c (self->out, ',');
  self->is_first = FALSE;
  start_line (self);
  if (key != NULL)
    {
      write_string (self, key);
      g_string_append (self->out, ": ");
    }
}

static void
open_with (Writer *self, char bracket)
{
  g_string_append_c (self->out, bracket);
  self->depth++;
  self->is_first = TRUE;
}

static void
close_with (Writer *self, char bracket)
{
  self->depth--;
  if (!self->is_first)
    start_line (self);
  self->is_first = FALSE;
  g_string_append_c (self->out, bracket);
}

/* Text that is not of the wanted type stays a string. */
static void
write_value (Writer *self, ScJsonType type, const char *text)
{
  char buffer[SC_NUMBER_SIZE];
  gint64 whole;
  double number;

  if (type == SC_JSON_NUMBER &&
      g_ascii_string_to_signed (text, 10, G_MININT64, G_MAXINT64, &whole, NULL))
    g_string_append_printf (self->out, "%" G_GINT64_FORMAT, whole);
  else if (type == SC_JSON_NUMBER && sc_number_parse (text, -1, '.', &number))
    g_string_append (self->out, sc_number_format (number, buffer));
  else if (type == SC_JSON_BOOLEAN &&
           (g_str_equal (text, "1") || g_ascii_strcasecmp (text, "true") == 0))
    g_string_append (self->out, "true");
  else if (type == SC_JSON_BOOLEAN &&
           (g_str_equal (text, "0") || g_ascii_strcasecmp (text, "false") == 0))
    g_string_append (self->out, "false");
  else
    write_string (self, text);
}

static void
write_member (Writer *self, const char *key, const char *text)
{
  start (self, key);
  write_value (self, sc_json_get_attribute_type (key), text);
}

static void
write_int (Writer *self, const char *key, int value)
{
  start (self, key);
  g_string_append_printf (self->out, "%d", value);
}

static void write_property_list (Writer *self, const ScElement *parent, const char *tag);

static void
write_property_value (Writer *self, const ScElement *property)
{
  const char *type = sc_element_get (property, "type") ?: "string";
  const char *value = sc_element_get (property, "value");
  g_autofree char *text =
    value != NULL && *value != '\0' ? g_strdup (value) : sc_element_dup_text (property);
  const ScElement *members = sc_element_find (property, "properties");
  ScElement *member;

  if (g_str_equal (type, "list"))
    write_property_list (self, property, "item");
  else if (g_str_equal (type, "class"))
    {
      open_with (self, '{');
      SC_ELEMENT_FOREACH (member, members, "property")
      {
        start (self, sc_element_get (member, "name") ?: "");
        write_property_value (self, member);
      }
      close_with (self, '}');
    }
  else if (g_strv_contains (SC_NAMES ("int", "float", "object"), type))
    write_value (self, SC_JSON_NUMBER, *text != '\0' ? text : "0");
  else if (g_str_equal (type, "bool"))
    write_value (self, SC_JSON_BOOLEAN, *text != '\0' ? text : "false");
  else
    write_string (self, text);
}

static void write_unknown (Writer *self, const ScElement *element);

static void
write_property_list (Writer *self, const ScElement *parent, const char *tag)
{
  ScElement *property;

  open_with (self, '[');
  SC_ELEMENT_FOREACH (property, parent, tag)
  {
    start (self, NULL);
    open_with (self, '{');
    for (guint i = 0; i < 2 * property->n_attributes; i += 2)
      if (!g_strv_contains (SC_NAMES ("type", "value"), property->attributes[i]))
        write_member (self, property->attributes[i], property->attributes[i + 1]);
    write_member (self, "type", sc_element_get (property, "type") ?: "string");
    start (self, "value");
    write_property_value (self, property);
    write_unknown (self, property);
    close_with (self, '}');
  }
  close_with (self, ']');
}

static void
write_image (Writer *self, const ScElement *image)
{
  const ScElement *data = sc_element_find (image, "data");

  for (guint i = 0; sc_json_image_members[i][0] != NULL; i++)
    {
      const char *name = sc_json_image_members[i][0], *value = sc_element_get (image, name);
      g_autofree char *text =
        value == NULL
          ? NULL
          : g_strconcat (g_str_equal (name, "trans") && *value != '#' ? "#" : "", value, NULL);

      if (i == 0 && (text == NULL || *text == '\0') && data != NULL)
        {
          g_autofree char *base64 = sc_element_dup_text (data);

          g_free (text);
          text = g_strconcat ("data:image/", sc_element_get (image, "format") ?: "png", ";base64,",
                              g_strstrip (base64), NULL);
        }
      if (text != NULL || i == 0)
        write_member (self, sc_json_image_members[i][1], text ?: "");
    }
}

static void
write_cells (Writer *self, const ScCellBlock *block)
{
  start (self, "data");
  if (block->format == SC_LAYER_FORMAT_CSV || block->format == SC_LAYER_FORMAT_XML)
    {
      g_string_append (self->out, "[\n");
      sc_cell_block_append_csv (block, self->out);
      g_string_append_c (self->out, ']');
    }
  else
    {
      g_string_append_c (self->out, '"');
      sc_cell_block_append_base64 (block, self->out);
      g_string_append_c (self->out, '"');
    }
}

static void
write_layer_data (Writer *self, const ScElement *data)
{
  const ScCellBlock *block = g_hash_table_lookup (self->blocks, data);
  ScRect bounds = { 0 };
  ScElement *chunk;

  if (g_strcmp0 (sc_element_get (data, "encoding"), "base64") == 0)
    {
      write_member (self, "encoding", "base64");
      write_member (self, "compression", sc_element_get (data, "compression") ?: "");
    }
  if (block != NULL)
    {
      write_cells (self, block);
      return;
    }

  start (self, "chunks");
  open_with (self, '[');
  SC_ELEMENT_FOREACH (chunk, data, "chunk")
  {
    bounds = sc_rect_union (bounds, sc_element_get_area (chunk));
    start (self, NULL);
    write_element (self, chunk);
  }
  close_with (self, ']');
  write_int (self, "startx", bounds.x);
  write_int (self, "starty", bounds.y);
}

static void
write_points (Writer *self, const ScElement *shape)
{
  g_auto (GStrv) points = g_strsplit_set (sc_element_get (shape, "points") ?: "", " \t\r\n", -1);

  open_with (self, '[');
  for (char **point = points; *point != NULL; point++)
    {
      char *comma = strchr (*point, ',');

      if (comma == NULL)
        continue;
      *comma = '\0';
      start (self, NULL);
      g_string_append (self->out, "{ \"x\": ");
      write_value (self, SC_JSON_NUMBER, *point);
      g_string_append (self->out, ", \"y\": ");
      write_value (self, SC_JSON_NUMBER, comma + 1);
      g_string_append (self->out, " }");
    }
  close_with (self, ']');
}

static gboolean
belongs_to (const ScElement *child, const ScJsonChildren *row)
{
  return row->tag != NULL ? sc_element_is (child, row->tag)
                          : sc_json_get_layer_type (child) != NULL;
}

static void
write_children (Writer *self, const ScElement *element, const ScJsonChildren *row)
{
  const ScElement *parent =
    row->wrapper != NULL ? sc_element_find (element, row->wrapper) : element;
  const ScElement *first = row->tag != NULL ? sc_element_find (parent, row->tag) : NULL;

  if (first == NULL && !row->always)
    return;

  start (self, row->key);
  if (row->form == SC_JSON_FLAG)
    g_string_append (self->out, "true");
  else if (row->form == SC_JSON_POINTS)
    write_points (self, first);
  else if (row->form == SC_JSON_NESTED)
    write_element (self, first);
  else
    {
      open_with (self, '[');
      for (guint i = 0; i < parent->n_children; i++)
        if (belongs_to (parent->children[i], row))
          {
            start (self, NULL);
            write_element (self, parent->children[i]);
          }
      close_with (self, ']');
    }
}

static gboolean
has_image (const ScElement *element)
{
  return g_strv_contains (SC_NAMES ("tileset", "tile", "imagelayer"), element->name);
}

static gboolean
is_known_child (const ScElement *parent, const ScElement *child)
{
  if (child->kind == SC_ELEMENT_TEXT || sc_element_is (child, "properties"))
    return TRUE;
  for (const ScJsonChildren *row = sc_json_children; row->parent != NULL; row++)
    if (sc_element_is (parent, row->parent) &&
        (row->wrapper != NULL ? sc_element_is (child, row->wrapper) : belongs_to (child, row)))
      return TRUE;
  return (sc_element_is (child, "image") && has_image (parent)) ||
         (sc_element_is (child, "data") && sc_element_is (parent, "layer")) ||
         (sc_element_is (child, "item") &&
          g_strcmp0 (sc_element_get (parent, "type"), "list") == 0);
}

/* Returns FALSE unless @element carries a member of a JSON file that was read. */
static gboolean
write_carried_member (Writer *self, const ScElement *element)
{
  g_autofree char *text =
    sc_element_is (element, SC_JSON_UNKNOWN_ELEMENT) ? sc_element_dup_text (element) : NULL;
  const char *key = sc_element_get (element, "name");

  if (text == NULL || key == NULL || !sc_json_text_is_value (text))
    return FALSE;
  start (self, key);
  g_string_append (self->out, text);
  return TRUE;
}

static void
write_unknown (Writer *self, const ScElement *element)
{
  g_autoptr (GString) xml = g_string_new (NULL);

  for (guint i = 0; i < element->n_children; i++)
    if (!is_known_child (element, element->children[i]) &&
        !write_carried_member (self, element->children[i]))
      sc_xml_tree_write_fragment (xml, element->children[i]);
  if (xml->len > 0)
    write_member (self, SC_JSON_UNKNOWN_MEMBER, xml->str);
}

static void
write_attributes (Writer *self, const ScElement *element)
{
  const char *type = self->depth == 1 ? element->name : sc_json_get_layer_type (element);

  if (type != NULL)
    write_member (self, "type", type);

  for (guint i = 0; i < 2 * element->n_attributes; i += 2)
    {
      const char *name = element->attributes[i], *value = element->attributes[i + 1];

      if (g_str_equal (name, "wangid") && sc_element_is (element, "wangtile"))
        {
          start (self, name);
          g_string_append_printf (self->out, "[%s]", value);
        }
      else if ((type == NULL || !g_str_equal (name, "type")) &&
               (*value != '\0' || sc_json_get_attribute_type (name) == SC_JSON_STRING))
        write_member (self, name, value);
    }

  for (const ScJsonDefault *row = sc_json_defaults; row->name != NULL; row++)
    if (sc_json_default_applies (row, element) && sc_element_get (element, row->name) == NULL)
      write_member (self, row->name, row->value);
}

static void
write_element (Writer *self, const ScElement *element)
{
  const ScElement *properties = sc_element_find (element, "properties");
  const ScElement *image = has_image (element) ? sc_element_find (element, "image") : NULL;
  const ScElement *data =
    sc_element_is (element, "layer") ? sc_element_find (element, "data") : NULL;
  const ScCellBlock *block = g_hash_table_lookup (self->blocks, element);

  open_with (self, '{');
  write_attributes (self, element);

  if (sc_element_is (element, "text"))
    {
      g_autofree char *text = sc_element_dup_text (element);

      write_member (self, "text", text);
    }
  if (image != NULL || sc_element_is (element, "imagelayer"))
    write_image (self, image);
  if (sc_element_find (properties, "property") != NULL)
    {
      start (self, "properties");
      write_property_list (self, properties, "property");
    }
  if (data != NULL)
    write_layer_data (self, data);
  if (block != NULL)
    write_cells (self, block);

  for (const ScJsonChildren *row = sc_json_children; row->parent != NULL; row++)
    if (sc_element_is (element, row->parent))
      write_children (self, element, row);
  write_unknown (self, element);
  close_with (self, '}');
}

void
sc_json_tree_write (GString *out, const ScElement *root, GHashTable *blocks)
{
  write_element (&(Writer){ out, blocks }, root);
  g_string_append_c (out, '\n');
}
