uses = [libs['tile/edit']]

sources = files(
  'sc-box-tools.c',
  'sc-brush-tool.c',
  'sc-cell-select-tools.c',
  'sc-eraser-tool.c',
  'sc-fill-tool.c',
  'sc-handles.c',
  'sc-measure.c',
  'sc-object-tools.c',
  'sc-painting.c',
  'sc-picking.c',
  'sc-placing.c',
  'sc-polygon-tools.c',
  'sc-ruler-tool.c',
  'sc-select-tool.c',
  'sc-shape-tools.c',
  'sc-terrain-tool.c',
  'sc-tool-preview.c',
  'sc-tool.c',
  'sc-toolbox.c',
  'sc-unit-tool.c',
)
