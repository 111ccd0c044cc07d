/* The inside of a star map, for the model itself, the readers and the document. */

#pragma once

#include "star/model/sc-star-cache.h"
#include "star/model/sc-star-diff.h"
#include "star/model/sc-star-store.h"

/* An edit copies one page, and a copy of the map refers to each: 64 kB and 8 kB at a million. */
#define SC_PAGE_SLOTS 1024u

typedef struct {
  gatomicrefcount references;
  guint n_systems;
  ScSystem slots[SC_PAGE_SLOTS];
} ScSystemPage;

struct _ScStarMap {
  ScStarStore *store;
  ScStarSettings settings;

  GPtrArray *pages; /* of ScSystemPage */
  ScSystemId id_limit;
  guint n_systems;

  /* Arrays that copies share, so they are replaced rather than changed. */
  GBytes *lanes;
  GBytes *field_kinds;
  GBytes *views;
  GBytes *routes;

  ScStarCache *tree;
  ScStarCache *names;
};

/* Exchanges the contents of two maps with these @differences. @held is being put aside, so it lets
 * go of the indexes that @live cannot use. */
void sc_star_map_swap (ScStarMap *live, ScStarMap *held, ScStarChangeKinds differences);

/* For a reader that fills pages on several threads: gives them, each from g_new0() and with its
 * text in the map's store, to a map that has none. */
void sc_star_map_adopt_pages (ScStarMap *self, ScSystemPage **pages, ScSystemId id_limit);

/* A copy of @details in the map's store, which shares what it can with @old; NULL if empty. */
const ScSystemDetails *sc_star_map_keep_details (ScStarMap *self,
                                                 const ScSystemDetails *details,
                                                 const ScSystemDetails *old);

/* Drop what refers to systems that are gone. */
void sc_star_map_prune_lanes (ScStarMap *self);
void sc_star_map_prune_routes (ScStarMap *self);
