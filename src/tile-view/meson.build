uses = [libs['widgets'], libs['tile/export']]

sources = files(
  'canvas/sc-chunk-cache.c',
  'canvas/sc-raster.c',
  'canvas/sc-viewport.c',
  'panels/sc-form.c',
  'panels/sc-property-editor.c',
  'panels/sc-value-field.c',
)
