uses = [libs['tile/render']]

sources = files(
  'sc-property-edits.c',
)
