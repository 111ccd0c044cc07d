uses = [libs['star/io']]

sources = files(
  'sc-star-filter.c',
  'sc-star-selection.c',
)
