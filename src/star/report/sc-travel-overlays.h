/* Routes, reach and connectivity as overlays, for the view and for pictures. */

#pragma once

#include "star/model/sc-reach.h"
#include "star/render/sc-star-overlay.h"

G_BEGIN_DECLS

/* @name goes into the legend. */
ScStarOverlay *sc_route_overlay_new (const ScStarMap *map, const ScRoute *route, const char *name);

/* Every saved route of @map, dashed, each in its own colour. */
ScStarOverlay *sc_saved_routes_overlay_new (const ScStarMap *map);

/* Rings what is in reach, with the jumps that lead there. */
ScStarOverlay *sc_reach_overlay_new (const ScStarMap *map, const GArray *reach);

/* Marks stranded systems and chokepoints. */
ScStarOverlay *sc_connectivity_overlay_new (const ScStarMap *map,
                                            const ScConnectivity *connectivity);

G_END_DECLS
