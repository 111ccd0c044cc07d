/* A binary heap of nodes, least key first. */

#pragma once

#include "star/model/sc-route-graph.h"

G_BEGIN_DECLS

typedef struct {
  double key;
  double tie_break;
  ScNode node;
} ScQueued;

/* All zeros is an empty queue. */
typedef struct {
  ScQueued *entries;
  gsize length;
  gsize room;
} ScNodeQueue;

void sc_node_queue_clear (ScNodeQueue *self);
void sc_node_queue_push (ScNodeQueue *self, ScQueued entry);

/* The queue must not be empty. */
ScQueued sc_node_queue_pop (ScNodeQueue *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ScNodeQueue, sc_node_queue_clear)

G_END_DECLS
