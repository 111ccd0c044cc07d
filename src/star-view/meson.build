uses = [libs['widgets'], libs['star/tools'], libs['battle'], gl_dep]

sources = files(
  'dialogs/sc-map-dialog.c',
  'dialogs/sc-save-view-dialog.c',
  'dialogs/sc-search-dialog.c',
  'dialogs/sc-system-dialog.c',
  'gl/sc-gl-atlas.c',
  'gl/sc-gl-backdrop.c',
  'gl/sc-gl-program.c',
  'gl/sc-gl-quads.c',
  'gl/sc-gl-renderer.c',
  'sc-star-camera-actions.c',
  'sc-star-controls.c',
  'sc-star-legend.c',
  'sc-star-look-actions.c',
  'sc-star-map-actions.c',
  'sc-star-page.c',
  'sc-star-readout.c',
  'sc-star-toolbox.c',
  'sc-star-view.c',
  'sc-swatch.c',
)
