#include "star/io/catalogue/sc-row-position.h"

#include "base/sc-error.h"
#include "base/sc-number.h"

#include <glib/gi18n.h>
#include <string.h>

#define MINUS_SIGN "\xe2\x88\x92"
#define RADIANS_PER_DEGREE (G_PI / 180)

typedef struct {
  double value;
  gboolean is_sexagesimal;
  ScRaUnit unit; /* if the text names one, as "14h" and "217°" do */
} Angle;

void
sc_position_reader_init (ScPositionReader *self,
                         const ScCatalogue *catalogue,
                         const ScImportOptions *options)
{
  const ScKnownCatalogue *known = sc_catalogue_recognise (catalogue);

  *self = (ScPositionReader){
    .catalogue = catalogue,
    .options = options,
    .distance_column = sc_catalogue_find_role (catalogue, SC_ROLE_DISTANCE),
    .unknown_distance = known != NULL ? known->unknown_distance : 0,
  };
}

static gboolean
means_unknown (const char *text)
{
  static const char *const words[] = { "",   "?",   "-",    "--",   "—",       "–",
                                       "na", "n/a", "null", "none", "unknown", "nan" };

  for (guint i = 0; !g_ascii_isdigit (*text) && i < G_N_ELEMENTS (words); i++)
    if (g_ascii_strcasecmp (text, words[i]) == 0)
      return TRUE;
  return FALSE;
}

/* Steps over a sign, of which typeset tables have their own. */
static double
take_sign (const char **text)
{
  gsize minus = **text == '-' ? 1 : g_str_has_prefix (*text, MINUS_SIGN) ? strlen (MINUS_SIGN) : 0;

  *text += minus > 0 ? minus : **text == '+';
  return minus > 0 ? -1 : 1;
}

/* A file has one decimal mark, so that 1.234 and 1,234 are never both read as fractions. */
static gboolean
parse_unsigned (ScPositionReader *self, const char *text, gsize length, guint line, double *value)
{
  const char *comma = memchr (text, ',', length);
  char mark = comma != NULL ? ',' : '.';

  if (*text == '-' || *text == '+' || !sc_number_parse (text, (gssize) length, mark, value))
    return FALSE;
  if (comma == NULL && memchr (text, '.', length) == NULL)
    return TRUE;
  if (self->decimal_mark != 0 && self->decimal_mark != mark)
    return FALSE;

  self->decimal_mark = mark;
  if (comma != NULL && (*text == '0' || comma - text > 3 || text + length - comma != 4))
    self->comma_is_proven = TRUE;
  else if (comma != NULL && self->doubtful_line == 0)
    self->doubtful_line = line;
  return TRUE;
}

static gboolean
fail_cell (const ScPositionReader *self,
           const ScCsvRow *row,
           guint axis,
           const char *expected,
           GError **error)
{
  int column = self->options->position[axis];
  const char *label = self->catalogue->headings[column].label;
  const char *text = sc_csv_row_get (row, column);
  g_autofree char *shown = g_utf8_substring (text, 0, MIN (g_utf8_strlen (text, -1), 40));

  if (self->decimal_mark != 0 && strchr (text, self->decimal_mark == '.' ? ',' : '.') != NULL)
    return sc_fail (error, SC_ERROR_INVALID,
                    _ ("%s is “%s”, but earlier numbers have “%c” as their decimal mark. Use one "
                       "mark, and no separators of thousands."),
                    label, shown, self->decimal_mark);
  /* Translators: the last %s is a phrase such as "a number". */
  return sc_fail (error, SC_ERROR_INVALID, _ ("%s is “%s”; expected %s"), label, shown, expected);
}

static gboolean
read_number (ScPositionReader *self, const ScCsvRow *row, guint axis, double *value, GError **error)
{
  const char *text = sc_csv_row_get (row, self->options->position[axis]);
  double sign = take_sign (&text);

  if (!parse_unsigned (self, text, strlen (text), row->line, value))
    return fail_cell (self, row, axis, _ ("a number"), error);
  *value *= sign;
  return TRUE;
}

/* Reads "-0.5", "-00 30 00", "-0:30", "14h29m43s" or "62° 40′ 46″". The sign is taken first, since
 * that of "-00" would otherwise be lost. */
static gboolean
parse_angle (ScPositionReader *self, const char *text, guint line, Angle *angle)
{
  double sign = take_sign (&text), part = 0;

  *angle = (Angle){ 0 };
  text += strspn (text, " ");
  if (parse_unsigned (self, text, strlen (text), line, &part))
    {
      angle->value = sign * part;
      return TRUE;
    }

  for (guint i = 0; i == 0 || *text != '\0'; i++)
    {
      gsize length = strspn (text, "0123456789.,");

      if (i == 3 || part != floor (part) || !parse_unsigned (self, text, length, line, &part) ||
          (i > 0 && part > 60))
        return FALSE;
      angle->value += sign * part / pow (60, i);
      angle->is_sexagesimal = i > 0;

      for (text += length; *text != '\0' && !g_ascii_isdigit (*text);
           text = g_utf8_next_char (text))
        {
          gunichar c = g_unichar_tolower (g_utf8_get_char (text));

          if (i == 0 && g_utf8_strchr ("hʰ", -1, c) != NULL)
            angle->unit = SC_RA_HOURS;
          else if (i == 0 && g_utf8_strchr ("d°º", -1, c) != NULL)
            angle->unit = SC_RA_DEGREES;
          else if (g_utf8_strchr (i == 0   ? ":"
                                  : i == 1 ? ":mᵐ'′’"
                                           : "sˢ\"'″”",
                                  -1, c) == NULL &&
                   !g_unichar_isspace (c))
            return FALSE;
        }
    }
  return TRUE;
}

static gboolean
read_direction (ScPositionReader *self, const ScCsvRow *row, ScVec3 *direction, GError **error)
{
  const ScImportOptions *options = self->options;
  Angle ra, dec;

  if (!parse_angle (self, sc_csv_row_get (row, options->position[0]), row->line, &ra))
    return fail_cell (self, row, 0, _ ("an angle such as 217.43 or 14 29 43"), error);
  if (!parse_angle (self, sc_csv_row_get (row, options->position[1]), row->line, &dec) ||
      dec.unit == SC_RA_HOURS || fabs (dec.value) > 90)
    return fail_cell (self, row, 1, _ ("an angle from −90 to 90 degrees"), error);

  ScRaUnit unit = ra.unit != SC_RA_AUTOMATIC ? ra.unit : options->ra_unit;
  gboolean in_hours = unit == SC_RA_HOURS || (unit == SC_RA_AUTOMATIC && ra.is_sexagesimal);
  double degrees = in_hours ? ra.value * 15 : ra.value;

  if (fabs (degrees) > 360)
    return fail_cell (self, row, 0, in_hours ? _ ("at most 24 hours") : _ ("at most 360 degrees"),
                      error);
  self->saw_decimal_ra |= unit == SC_RA_AUTOMATIC && !ra.is_sexagesimal;
  self->largest_ra = MAX (self->largest_ra, degrees);

  double longitude = degrees * RADIANS_PER_DEGREE, latitude = dec.value * RADIANS_PER_DEGREE;
  *direction =
    (ScVec3){ cos (latitude) * cos (longitude), cos (latitude) * sin (longitude), sin (latitude) };
  return TRUE;
}

static gboolean
is_unknown (const ScPositionReader *self, const ScCsvRow *row)
{
  const ScImportOptions *options = self->options;
  const char *text = sc_csv_row_get (row, self->distance_column);
  double distance;

  if (self->unknown_distance > 0 &&
      (sc_number_parse (text, -1, '.', &distance) || sc_number_parse (text, -1, ',', &distance)) &&
      distance >= self->unknown_distance)
    return TRUE;

  for (guint i = options->coordinates == SC_COORDINATES_SKY ? 2 : 0; i < 3; i++)
    if (!means_unknown (sc_csv_row_get (row, options->position[i])))
      return FALSE;
  return TRUE;
}

static ScPositionResult
read_sky (ScPositionReader *self, const ScCsvRow *row, ScVec3 *position, GError **error)
{
  ScUnit unit = self->options->unit;
  ScVec3 direction = { 0 };
  double distance = 0;

  if (!read_number (self, row, 2, &distance, error))
    return SC_POSITION_INVALID;

  /* Measured parallaxes of far stars come out as zero or less. The Sun has no direction. */
  if (distance < 0 || (distance == 0 && sc_unit_is_parallax (unit)))
    return SC_POSITION_UNKNOWN;
  if (distance > 0 && !read_direction (self, row, &direction, error))
    return SC_POSITION_INVALID;

  *position = sc_vec3_scale (direction, sc_unit_to_light_years (unit, distance));
  return SC_POSITION_KNOWN;
}

ScPositionResult
sc_position_reader_read (ScPositionReader *self,
                         const ScCsvRow *row,
                         ScVec3 *position,
                         GError **error)
{
  double values[3] = { 0 };

  if (is_unknown (self, row))
    return SC_POSITION_UNKNOWN;
  if (self->options->coordinates == SC_COORDINATES_SKY)
    return read_sky (self, row, position, error);

  for (guint axis = 0; axis < 3; axis++)
    {
      if (!read_number (self, row, axis, &values[axis], error))
        return SC_POSITION_INVALID;
      values[axis] = sc_unit_to_light_years (self->options->unit, values[axis]);
    }
  *position = (ScVec3){ values[0], values[1], values[2] };
  return SC_POSITION_KNOWN;
}

void
sc_position_reader_finish (const ScPositionReader *self, ScDiagnostics *diagnostics)
{
  const ScCatalogue *catalogue = self->catalogue;

  if (self->doubtful_line > 0 && !self->comma_is_proven && catalogue->separator != ';')
    sc_diagnostics_add (diagnostics, SC_SEVERITY_ERROR, catalogue->name, self->doubtful_line,
                        _ ("A comma in a number may mark decimals or thousands. Save the table "
                           "with decimal points and no separators of thousands."));

  if (self->saw_decimal_ra && self->largest_ra <= 24)
    sc_diagnostics_add (diagnostics, SC_SEVERITY_WARNING, catalogue->name, 0,
                        _ ("Right ascension was read as degrees, but none is above 24. If it is "
                           "in hours, choose that unit."));
}
