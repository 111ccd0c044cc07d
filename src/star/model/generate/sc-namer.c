#include "star/model/generate/sc-namer.h"

#include <string.h>

struct _ScNamer {
  GRand *rand;
  GHashTable *taken;
  GStringChunk *text;
  GString *name;
};

/* A name is a start, then vowels with a link between each two, then an end. Repeats add weight. */
static const char *const starts[] = { "",  "",   "",   "b", "br", "c",  "ch", "d",  "dr",
                                      "f", "g",  "h",  "j", "k",  "kr", "l",  "m",  "m",
                                      "n", "p",  "ph", "r", "s",  "s",  "sh", "st", "t",
                                      "t", "th", "tr", "v", "v",  "y",  "z" };
static const char *const vowels[] = { "a", "a", "a", "a", "e", "e", "e",
                                      "i", "i", "o", "o", "o", "u" };
static const char *const links[] = { "b",  "d", "dr", "g",  "k",  "l",  "l", "ld", "ll", "lm", "lv",
                                     "m",  "n", "n",  "nd", "nt", "r",  "r", "rd", "rk", "rn", "rr",
                                     "rv", "s", "sh", "sk", "ss", "st", "t", "th", "v",  "z" };
static const char *const ends[] = { "",  "",  "",  "",  "",  "l",  "m", "n",
                                    "n", "r", "r", "s", "s", "th", "x" };

/* What the parts could spell, and a referee would not want to read out. */
static const char *const unwanted[] = { "anal", "anus",  "arse", "ass",   "cunt", "fag",
                                        "jiz",  "nazi",  "nig",  "penis", "piss", "porn",
                                        "pube", "puss",  "sex",  "semen", "shit", "tit",
                                        "turd", "vagin", "vulv", "paki",  "pedo", "hitl" };

#define PICK(self, parts) ((parts)[g_rand_int ((self)->rand) % G_N_ELEMENTS (parts)])

ScNamer *
sc_namer_new (guint32 seed)
{
  ScNamer *self = g_new (ScNamer, 1);

  self->rand = g_rand_new_with_seed (seed);
  self->taken = g_hash_table_new (g_str_hash, g_str_equal);
  self->text = g_string_chunk_new (65536);
  self->name = g_string_new (NULL);
  return self;
}

void
sc_namer_free (ScNamer *self)
{
  g_rand_free (self->rand);
  g_hash_table_unref (self->taken);
  g_string_chunk_free (self->text);
  g_string_free (self->name, TRUE);
  g_free (self);
}

static void
spell (ScNamer *self, guint n_syllables)
{
  g_string_assign (self->name, PICK (self, starts));
  for (guint i = 0; i < n_syllables; i++)
    {
      g_string_append (self->name, PICK (self, vowels));
      g_string_append (self->name, i + 1 < n_syllables ? PICK (self, links) : PICK (self, ends));
    }
}

static gboolean
is_usable (const ScNamer *self, const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (unwanted); i++)
    if (strstr (name, unwanted[i]) != NULL)
      return FALSE;
  return strlen (name) > 3 && !g_hash_table_contains (self->taken, name);
}

const char *
sc_namer_next (ScNamer *self)
{
  guint length = 4 + g_rand_int (self->rand) % 3;

  do
    spell (self, length++ / 2);
  while (!is_usable (self, self->name->str));

  g_hash_table_add (self->taken, g_string_chunk_insert (self->text, self->name->str));
  self->name->str[0] = g_ascii_toupper (self->name->str[0]);
  return self->name->str;
}
