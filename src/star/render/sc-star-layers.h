/* The steps by which a scene fills a frame. */

#pragma once

#include "star/render/sc-star-cloud.h"
#include "star/render/sc-star-framing.h"
#include "star/render/sc-star-labeller.h"

typedef struct {
  ScStarFrame *frame;
  ScStarLabeller *labeller;
  const ScStarContent *content;
  const ScStarCloud *cloud;
  ScSphere bulk;
  ScSystemId hovered;
  GHashTable *notes;      /* system id to the note after its name */
  const GArray *featured; /* ScSystemId */
} ScStarLayers;

void sc_star_layers_add_lanes (const ScStarLayers *self);

/* Their markers, names and drop lines, and the rings of the selected ones. */
void sc_star_layers_add_systems (const ScStarLayers *self);

/* The lines from the primary and the destination to the plane, and between them. */
void sc_star_layers_add_measure (const ScStarLayers *self);

void sc_star_layers_add_overlay (const ScStarLayers *self, const ScStarOverlay *overlay);
