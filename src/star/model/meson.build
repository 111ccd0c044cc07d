uses = [libs['base']]

sources = files(
  'generate/sc-galaxy.c',
  'generate/sc-homes.c',
  'generate/sc-namer.c',
  'sc-least-range.c',
  'sc-name-index.c',
  'sc-node-queue.c',
  'sc-race.c',
  'sc-reach.c',
  'sc-route-graph.c',
  'sc-route.c',
  'sc-star-cache.c',
  'sc-star-details.c',
  'sc-star-diff.c',
  'sc-star-index.c',
  'sc-star-lanes.c',
  'sc-star-lists.c',
  'sc-star-map.c',
  'sc-star-query.c',
  'sc-star-store.c',
  'sc-system.c',
)
