uses = [libs['tile/tools']]

sources = files(
  'sc-art.c',
  'sc-battlefield.c',
  'sc-landscape.c',
  'sc-noise.c',
  'sc-object-names.c',
  'sc-tile-bag.c',
)
