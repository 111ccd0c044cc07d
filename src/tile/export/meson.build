uses = [libs['tile/art']]

sources = files(
  'sc-tile-output.c',
  'sc-tile-picture.c',
  'sc-vtt.c',
)
