/* 3dstarmap.ini, from which 3D Star Map reads the name of its map. */

#pragma once

#include <gio/gio.h>

/* The map that @ini names: its first line, or value after "=", that ends in ".map". The path is
 * relative to @ini, may have backslashes, and is matched in any letter case. Fails if there is no
 * such line or file. @encoding is NULL for UTF-8. */
GFile *sc_star_ini_find_map (GFile *ini, const char *encoding, GError **error);
