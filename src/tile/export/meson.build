uses = [libs['tile/art']]

sources = files(
  'sc-tile-picture.c',
  'sc-vtt.c',
)
