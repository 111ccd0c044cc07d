#include "widgets/sc-encodings.h"

#include <glib/gi18n.h>

static const struct {
  const char *name;
  const char *script;
} encodings[] = {
  { "Windows-1252", N_ ("Western European") },
  { "Windows-1250", N_ ("Central European") },
  { "Windows-1251", N_ ("Cyrillic") },
  { "Windows-1253", N_ ("Greek") },
  { "Windows-1254", N_ ("Turkish") },
  { "Windows-1257", N_ ("Baltic") },
  { "ISO-8859-15", N_ ("Western European") },
  { "Macintosh", N_ ("Western European") },
  { "IBM850", N_ ("Western European") },
  { "UTF-16LE", N_ ("Unicode") },
  { "UTF-16BE", N_ ("Unicode") },
  { "CP932", N_ ("Japanese") },
  { "GB18030", N_ ("Simplified Chinese") },
  { "Big5", N_ ("Traditional Chinese") },
  { "EUC-KR", N_ ("Korean") },
};

GListModel *
sc_encodings_new_model (void)
{
  GtkStringList *list = gtk_string_list_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (encodings); i++)
    gtk_string_list_take (list,
                          g_strdup_printf ("%s (%s)", encodings[i].name, _ (encodings[i].script)));
  return G_LIST_MODEL (list);
}

const char *
sc_encodings_get_name (guint position)
{
  g_return_val_if_fail (position < G_N_ELEMENTS (encodings), NULL);

  return encodings[position].name;
}
