uses = [libs['star/render'], json_dep, data_dep]

sources = files(
  'chart/sc-chart-grid.c',
  'chart/sc-chart-plot.c',
  'chart/sc-chart-sheet.c',
  'sc-campaign-overlay.c',
  'sc-distance-table.c',
  'sc-fleet-words.c',
  'sc-star-chart.c',
  'sc-star-sheet.c',
  'sc-travel-answer.c',
  'sc-travel-overlays.c',
)
