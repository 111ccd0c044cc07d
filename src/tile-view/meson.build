uses = [libs['widgets'], libs['tile/export']]

sources = files(
  'canvas/sc-chunk-cache.c',
  'canvas/sc-raster.c',
  'canvas/sc-viewport.c',
  'panels/sc-form.c',
  'panels/sc-layer-actions.c',
  'panels/sc-layer-inspector.c',
  'panels/sc-layer-row.c',
  'panels/sc-layers-panel.c',
  'panels/sc-object-inspector.c',
  'panels/sc-object-row.c',
  'panels/sc-objects-panel.c',
  'panels/sc-property-editor.c',
  'panels/sc-roster-panel.c',
  'panels/sc-row-list.c',
  'panels/sc-side-dialog.c',
  'panels/sc-tile-inspector.c',
  'panels/sc-tile-panel.c',
  'panels/sc-tile-panels.c',
  'panels/sc-value-field.c',
)
