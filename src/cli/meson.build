uses = [libs['battle']]

sources = files(
  'sc-cli-kind.c',
  'sc-meter.c',
  'sc-verb-check.c',
  'sc-verb-convert.c',
  'sc-verb-info.c',
  'sc-verb-render.c',
  'sc-verb.c',
  'sc-verbs.c',
)
