/* A star document's contents at one moment, for a worker to write. */

#pragma once

#include "document/sc-snapshot.h"
#include "star/io/sc-star-file.h"

/* Saving over a .map file other than @backed_up, which may be NULL, keeps its old content as
 * NAME.map~. */
ScSnapshot *sc_star_snapshot_new (const ScStarFile *contents, GFile *backed_up);
