uses = [libs['star/io']]

sources = files(
  'sc-campaign-edit.c',
  'sc-star-filter.c',
  'sc-star-selection.c',
)
