/* One system's line of a .map file. */

#pragma once

#include "star/io/sc-map-text.h"
#include "star/model/sc-system.h"

/* Fills @system but for its name, which is appended to @names with its NUL. Returns FALSE for a bad
 * row, and adds what is wrong with it to @problems, a GPtrArray of strings, unless that is NULL. */
gboolean sc_map_row_read (const ScMapDialect *dialect,
                          ScMapLine line,
                          gboolean is_older,
                          ScSystem *system,
                          GString *names,
                          GPtrArray *problems);

/* Appends a whole row, without a line end. */
void sc_map_row_write (const ScMapDialect *dialect, const ScSystem *system, GString *out);

/* Appends @line, which says @old, with the fields that differ in @system replaced and those that it
 * lacks added. */
void sc_map_row_rewrite (const ScMapDialect *dialect,
                         ScMapLine line,
                         const ScSystem *old,
                         const ScSystem *system,
                         GString *out);

/* Whether a row can hold this as a system's name: no comma, and no space at either end. */
gboolean sc_map_row_can_hold_name (const char *name);

/* Appends @text to stand in @cell's place, in quotes if @quoted is set and the cell has none. */
void sc_map_cell_replace (ScMapCell cell, const char *text, gboolean quoted, GString *out);
