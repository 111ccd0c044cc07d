uses = [libs['battle']]

sources = files(
  'sc-cli-kind.c',
  'sc-meter.c',
  'sc-star-cli.c',
  'sc-star-kind.c',
  'sc-verb-check.c',
  'sc-verb-convert.c',
  'sc-verb-distance.c',
  'sc-verb-info.c',
  'sc-verb-list.c',
  'sc-verb-nearest.c',
  'sc-verb-render.c',
  'sc-verb-set.c',
  'sc-verb.c',
  'sc-verbs.c',
)
