#include "base/sc-number.h"

#include <langinfo.h>
#include <math.h>
#include <string.h>

/* A double holds every whole number up to this, and each of these powers of ten, exactly. So their
 * quotient is correctly rounded, and most numbers need no strtod. */
#define MAX_EXACT (G_GINT64_CONSTANT (1) << 53)
#define MAX_EXACT_DIGITS 15
static const double powers_of_ten[MAX_EXACT_DIGITS + 1] = {
  1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
};

static gboolean
is_digit (char c)
{
  return c >= '0' && c <= '9';
}

static gboolean
is_blank (char c)
{
  return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

/* @mark is where the decimal mark stands, or NULL. */
static gboolean
parse_with_strtod (const char *text, const char *end, const char *mark, double *value)
{
  g_autofree char *copy = g_strndup (text, end - text);
  char *stop = NULL;

  if (mark != NULL)
    copy[mark - text] = '.';

  double result = g_ascii_strtod (copy, &stop);
  if (stop - copy != end - text || !isfinite (result))
    return FALSE;

  *value = result;
  return TRUE;
}

gboolean
sc_number_parse (const char *text, gssize length, char decimal_mark, double *value)
{
  const char *end = text + (length < 0 ? strlen (text) : (gsize) length);

  while (text < end && is_blank (*text))
    text++;
  while (text < end && is_blank (end[-1]))
    end--;

  const char *p = text < end && (*text == '-' || *text == '+') ? text + 1 : text;
  const char *mark = NULL;
  guint64 digits = 0;
  gsize n_digits = 0;

  for (; p < end; p++)
    {
      if (is_digit (*p))
        {
          digits = digits * 10 + (*p - '0');
          n_digits++;
        }
      else if (*p == decimal_mark && mark == NULL)
        mark = p;
      else
        break;
    }

  if (n_digits == 0 || (p < end && *p != 'e' && *p != 'E'))
    return FALSE;
  if (p < end || n_digits > MAX_EXACT_DIGITS)
    return parse_with_strtod (text, end, mark, value);

  double magnitude = (double) digits / powers_of_ten[mark != NULL ? end - mark - 1 : 0];
  *value = *text == '-' ? -magnitude : magnitude;
  return TRUE;
}

gboolean
sc_number_parse_whole (const char *text, gssize length, char decimal_mark, gint64 *value)
{
  double number = 0;

  if (!sc_number_parse (text, length, decimal_mark, &number) ||
      fabs (number) > (double) MAX_EXACT || number != (double) (gint64) number)
    return FALSE;

  *value = (gint64) number;
  return TRUE;
}

gboolean
sc_number_parse_typed (const char *text, double *value)
{
  return sc_number_parse (text, -1, '.', value) ||
         sc_number_parse (text, -1, *nl_langinfo (RADIXCHAR), value);
}

/* Writes @digits with a point before the last @n_decimals of them. */
static char *
format_fixed (gint64 digits, int n_decimals, char *buffer)
{
  char reversed[SC_NUMBER_SIZE];
  char *out = buffer;
  int n = 0;

  for (gint64 rest = ABS (digits); rest > 0 || n <= n_decimals; rest /= 10)
    reversed[n++] = (char) ('0' + rest % 10);

  if (digits < 0)
    *out++ = '-';
  while (n > 0)
    {
      if (n == n_decimals)
        *out++ = '.';
      *out++ = reversed[--n];
    }
  *out = '\0';
  return buffer;
}

char *
sc_number_format (double value, char buffer[SC_NUMBER_SIZE])
{
  static const char *const formats[] = { "%.15g", "%.16g", "%.17g" };

  /* Most numbers were typed with a few decimals, and printf is slow for a million of them. */
  for (int n_decimals = 0; n_decimals <= 9; n_decimals++)
    {
      double digits = round (value * powers_of_ten[n_decimals]);

      if (fabs (digits) < powers_of_ten[MAX_EXACT_DIGITS] &&
          digits / powers_of_ten[n_decimals] == value)
        return format_fixed ((gint64) digits, n_decimals, buffer);
    }

  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    if (g_ascii_strtod (g_ascii_formatd (buffer, SC_NUMBER_SIZE, formats[i], value), NULL) == value)
      break;
  return buffer;
}

char *
sc_number_display (double value)
{
  double size = fabs (value);

  if (size >= 1e15)
    return g_strdup_printf ("%.6g", value);
  if (size >= 0.1 || size == 0)
    return g_strdup_printf ("%.2f", value + 0.0);
  return g_strdup_printf ("%.3g", value);
}

char *
sc_number_display_typed (double value)
{
  return g_strdup_printf ("%.*g", DBL_DIG, value + 0.0);
}
