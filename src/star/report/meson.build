uses = [libs['star/render'], json_dep, data_dep]

sources = files(
  'chart/sc-chart-grid.c',
  'chart/sc-chart-plot.c',
  'chart/sc-chart-sheet.c',
  'handout/sc-neighbours.c',
  'handout/sc-order-form.c',
  'handout/sc-report-holdings.c',
  'handout/sc-report-surroundings.c',
  'handout/sc-turn-report.c',
  'sc-campaign-overlay.c',
  'sc-distance-table.c',
  'sc-fleet-words.c',
  'sc-force-table.c',
  'sc-handouts.c',
  'sc-report-html.c',
  'sc-report-pages.c',
  'sc-report.c',
  'sc-star-chart.c',
  'sc-star-sheet.c',
  'sc-travel-answer.c',
  'sc-travel-overlays.c',
)
