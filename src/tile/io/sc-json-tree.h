/* Elements as Tiled's JSON. The two syntaxes hold the same things, so JSON is turned into the
 * elements that XML would give, and one reader and one writer serve both. */

#pragma once

#include "tile/model/sc-element.h"

/* A file that does not state its type is taken for @root_name. On failure, @line is where. */
ScElement *sc_json_tree_read (GBytes *bytes, const char *root_name, guint *line, GError **error);

/* @blocks are those of an ScWriting. */
void sc_json_tree_write (GString *out, const ScElement *root, GHashTable *blocks);
