/* What can be reached from where: around one system, and across the whole map. These fail only
 * when cancelled. */

#pragma once

#include "star/model/sc-route.h"

G_BEGIN_DECLS

#define SC_ANY_JUMPS G_MAXUINT

typedef struct {
  ScSystemId id;
  ScSystemId from; /* a system one jump nearer the start; SC_NO_SYSTEM for the start itself */
  guint jumps;     /* the fewest */
} ScReached;

/* A GArray of ScReached in file order: @start, and all within @max_jumps of it. */
GArray *sc_router_find_reach (ScRouter *self,
                              const ScTravelRules *rules,
                              ScSystemId start,
                              guint max_jumps,
                              GCancellable *cancellable,
                              GError **error);

/* Systems that reach each other and no others: a run of ScConnectivity.members. */
typedef struct {
  guint first;
  guint n_systems;
} ScStarGroup;

/* A system without which its group falls apart. */
typedef struct {
  ScSystemId id;
  guint n_cut_off; /* the systems that would lose their way to the largest remaining part */
} ScChokepoint;

/* Avoided systems appear nowhere in it. */
typedef struct {
  GArray *members;     /* of ScSystemId; each group starts with its first system in the file */
  GArray *groups;      /* of ScStarGroup, largest first; all but the first are stranded */
  GArray *chokepoints; /* of ScChokepoint, those that cut off most first */
} ScConnectivity;

ScConnectivity *sc_router_check_connectivity (ScRouter *self,
                                              const ScTravelRules *rules,
                                              GCancellable *cancellable,
                                              GError **error);
void sc_connectivity_free (ScConnectivity *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ScConnectivity, sc_connectivity_free)

G_END_DECLS
