uses = [libs['star/campaign']]

sources = files(
  'catalogue/sc-catalogue.c',
  'catalogue/sc-csv-reader.c',
  'catalogue/sc-heading.c',
  'catalogue/sc-import-lanes.c',
  'catalogue/sc-import-options.c',
  'catalogue/sc-import.c',
  'catalogue/sc-row-columns.c',
  'catalogue/sc-row-name.c',
  'catalogue/sc-row-position.c',
)
