#pragma once

#include <glib.h>

/* Room for any number that sc_number_format() writes, with its NUL. */
#define SC_NUMBER_SIZE G_ASCII_DTOSTR_BUF_SIZE

/* Reads all @length bytes of @text (-1 if it ends in a NUL) as a finite decimal number whose
 * fraction follows @decimal_mark, in any locale. It takes spaces around it, "+3.5", ".5", "6." and
 * "1E3", but not "nan", "inf" or hexadecimal. The result is correctly rounded. */
gboolean sc_number_parse (const char *text, gssize length, char decimal_mark, double *value);

/* The same for a whole number of at most 2^53 either way, which may be written "2.0" or "1e3". */
gboolean sc_number_parse_whole (const char *text, gssize length, char decimal_mark, gint64 *value);

/* Reads what a user typed: the decimal mark is a point, or the locale's own. */
gboolean sc_number_parse_typed (const char *text, double *value);

/* For files: the fewest digits that read back as @value, with a point. Returns @buffer. */
char *sc_number_format (double value, char buffer[SC_NUMBER_SIZE]);

/* For people, in their locale: two decimals, or three significant digits below 0.1. */
char *sc_number_display (double value);

/* The same for a number that was typed, with just its own digits: 6, 7.7, 0.125. */
char *sc_number_display_typed (double value);
