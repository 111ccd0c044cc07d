#include "star/io/catalogue/sc-heading.h"

#include "base/sc-text.h"

#include <glib/gi18n.h>
#include <string.h>

#define LIGHT_YEARS_PER_PARSEC 3.2615637772
#define METRES_PER_LIGHT_YEAR 9460730472580800.0

static const struct {
  const char *label;
  const char *words;
} units[SC_N_UNITS] = {
  [SC_UNIT_UNKNOWN] = { N_ ("Not chosen"), "" },
  [SC_UNIT_LIGHT_YEARS] = { N_ ("Light years"), "ly lyr lyrs lightyear lightyears" },
  [SC_UNIT_PARSECS] = { N_ ("Parsecs"), "pc pcs parsec parsecs" },
  [SC_UNIT_METRES] = { N_ ("Metres"), "m metre metres meter meters" },
  [SC_UNIT_KILOPARSECS] = { N_ ("Kiloparsecs"), "kpc kiloparsec kiloparsecs" },
  [SC_UNIT_MILLIARCSECONDS] = { N_ ("Parallax in milliarcseconds"),
                                "mas milliarcsec milliarcseconds" },
  [SC_UNIT_ARCSECONDS] = { N_ ("Parallax in arcseconds"), "arcsec arcsecs arcseconds" },
};

/* Keys, the likeliest first. */
static const char *const role_keys[] = {
  [SC_ROLE_OTHER] = "",
  [SC_ROLE_NAME] = ("displayname name names starname systemname solarsystemname proper propername "
                    "commonname system star starsystem mainid object label"),
  [SC_ROLE_ID] = "solarsystemid systemid id starid sourceid habhyg",
  [SC_ROLE_X] = "x xg x0 posx xpos positionx xposition coordx xcoord xcoordinate galacticx",
  [SC_ROLE_Y] = "y yg y0 posy ypos positiony yposition coordy ycoord ycoordinate galacticy",
  [SC_ROLE_Z] = "z zg z0 posz zpos positionz zposition coordz zcoord zcoordinate galacticz",
  [SC_ROLE_RA] = "ra rightascension",
  [SC_ROLE_DEC] = "dec de decl declination",
  [SC_ROLE_DISTANCE] = "distance dist distancefromsol distancefromsun distancefromearth",
  [SC_ROLE_PARALLAX] = "parallax plx plxvalue",
  [SC_ROLE_MAGNITUDE] = "absmag absolutemagnitude mag magnitude vmag v photgmeanmag",
  [SC_ROLE_RACE] = "race",
  [SC_ROLE_RACE_NAME] = "racename",
  [SC_ROLE_SYMBOL] = "symbol",
  [SC_ROLE_PRODUCTION] = "production",
  [SC_ROLE_STOCKPILE] = "stockpile",
  [SC_ROLE_LANE_START] = "fromsolarsystemid from fromid fromsystem source start",
  [SC_ROLE_LANE_END] = "tosolarsystemid to toid tosystem target destination end",
};

/* The place of @word among the space-separated @words, from 1, or 0. */
static guint
find_word (const char *words, const char *word)
{
  gsize length = strlen (word);

  for (guint place = 1; *words != '\0'; place++)
    {
      gsize span = strcspn (words, " ");

      if (span == length && memcmp (words, word, length) == 0)
        return place;
      words += span + (words[span] == ' ');
    }
  return 0;
}

ScUnit
sc_unit_from_name (const char *name)
{
  g_autofree char *word = g_ascii_strdown (name, -1);

  for (ScUnit unit = 0; unit < SC_N_UNITS; unit++)
    if (find_word (units[unit].words, word) > 0)
      return unit;
  return SC_UNIT_UNKNOWN;
}

const char *
sc_unit_get_label (ScUnit unit)
{
  return _ (units[unit].label);
}

gboolean
sc_unit_is_parallax (ScUnit unit)
{
  return unit == SC_UNIT_MILLIARCSECONDS || unit == SC_UNIT_ARCSECONDS;
}

double
sc_unit_to_light_years (ScUnit unit, double value)
{
  switch (unit)
    {
    case SC_UNIT_PARSECS:
      return value * LIGHT_YEARS_PER_PARSEC;
    case SC_UNIT_METRES:
      return value / METRES_PER_LIGHT_YEAR;
    case SC_UNIT_KILOPARSECS:
      return value * 1000 * LIGHT_YEARS_PER_PARSEC;
    case SC_UNIT_MILLIARCSECONDS:
      return 1000 * LIGHT_YEARS_PER_PARSEC / value;
    case SC_UNIT_ARCSECONDS:
      return LIGHT_YEARS_PER_PARSEC / value;
    case SC_UNIT_LIGHT_YEARS:
    case SC_UNIT_UNKNOWN:
    default:
      return value;
    }
}

/* Returns TRUE if @word only qualifies the heading, noting any unit that it names. */
static gboolean
take_qualifier (ScHeading *self, const char *word)
{
  if (find_word ("deg degs degree degrees", word) > 0)
    self->ra_unit = SC_RA_DEGREES;
  else if (find_word ("h hr hrs hour hours hms", word) > 0)
    self->ra_unit = SC_RA_HOURS;
  else if (sc_unit_from_name (word) != SC_UNIT_UNKNOWN)
    self->unit = sc_unit_from_name (word);
  else
    return find_word ("in j2000 2000 icrs dms d s", word) > 0;
  return TRUE;
}

void
sc_heading_init (ScHeading *self, const char *label)
{
  g_autofree char *folded = sc_text_fold (label);
  g_autoptr (GString) text = g_string_new (folded);
  GString *key = g_string_new (NULL);

  *self = (ScHeading){ .label = g_strdup (label) };

  g_string_replace (text, "°", " deg", 0);
  for (char *c = text->str; *c != '\0'; c++)
    if (g_ascii_ispunct (*c) || g_ascii_isspace (*c))
      *c = ' ';
  g_string_replace (text, "light year", "lightyear", 0);
  g_string_replace (text, "j2000", " j2000", 0);

  g_auto (GStrv) words = g_strsplit (text->str, " ", -1);
  for (guint i = 0; words[i] != NULL; i++)
    if (key->len == 0 || !take_qualifier (self, words[i]))
      g_string_append (key, words[i]);
  self->key = g_string_free (key, FALSE);

  for (ScRole role = 0; role < G_N_ELEMENTS (role_keys) && self->rank == 0; role++)
    if ((self->rank = find_word (role_keys[role], self->key)) > 0)
      self->role = role;
}

void
sc_heading_clear (ScHeading *self)
{
  g_clear_pointer (&self->label, g_free);
  g_clear_pointer (&self->key, g_free);
}
