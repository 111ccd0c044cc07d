#include "star/model/sc-node-queue.h"

static inline gboolean
comes_before (const ScQueued *a, const ScQueued *b)
{
  return G_LIKELY (a->key != b->key) ? a->key < b->key : a->tie_break < b->tie_break;
}

static void
sift_up (ScNodeQueue *self, gsize place, ScQueued entry)
{
  while (place > 0 && comes_before (&entry, &self->entries[(place - 1) / 2]))
    {
      self->entries[place] = self->entries[(place - 1) / 2];
      place = (place - 1) / 2;
    }
  self->entries[place] = entry;
}

void
sc_node_queue_clear (ScNodeQueue *self)
{
  g_free (self->entries);
  *self = (ScNodeQueue){ 0 };
}

void
sc_node_queue_push (ScNodeQueue *self, ScQueued entry)
{
  if (self->length == self->room)
    {
      self->room = MAX (64, 2 * self->room);
      self->entries = g_renew (ScQueued, self->entries, self->room);
    }
  sift_up (self, self->length++, entry);
}

ScQueued
sc_node_queue_pop (ScNodeQueue *self)
{
  ScQueued first = self->entries[0];
  ScQueued last = self->entries[--self->length];
  gsize hole = 0;

  /* The last entry nearly always belongs at the bottom, so sink the hole there first. */
  for (gsize child = 1; child < self->length; child = 2 * hole + 1)
    {
      child +=
        child + 1 < self->length && comes_before (&self->entries[child + 1], &self->entries[child]);
      self->entries[hole] = self->entries[child];
      hole = child;
    }
  sift_up (self, hole, last);
  return first;
}
