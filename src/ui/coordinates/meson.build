ui_sources += files(
  'coordinates-page.c',
  'grid-inputs.c',
  'pattern-model.c',
  'plot.c',
  'point-table.c',
)
ui_templates += [
  'coordinates/coordinates-page.ui',
  'coordinates/grid-inputs.ui',
  'coordinates/point-table.ui',
]
