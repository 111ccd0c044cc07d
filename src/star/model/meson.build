uses = [libs['base']]

sources = files(
  'sc-name-index.c',
  'sc-race.c',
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
