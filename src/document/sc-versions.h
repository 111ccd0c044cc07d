#pragma once

#include <gio/gio.h>

/* Campaigns keep what their last saves replaced, in the user's data folder. They are not kept
 * beside the campaign, whose folder may be shared with the players. */
#define SC_VERSIONS_KEPT 10

typedef struct {
  GFile *file;
  GDateTime *saved; /* when this version was written, in local time */
} ScVersion;

/* Whether earlier versions of such a file are kept. */
gboolean sc_versions_apply_to (GFile *file);

/* Whether @file is such a version. Its relative paths start from the original's folder. */
gboolean sc_versions_contain (GFile *file);

/* Call before replacing @file. It never fails, since the save matters more. */
void sc_versions_keep (GFile *file);

/* The ScVersions of @file, the newest first. */
GArray *sc_versions_list (GFile *file);
