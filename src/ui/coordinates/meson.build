ui_sources += files(
  'coordinates-page.c',
  'grid-inputs.c',
  'pattern-cards.c',
  'pattern-model.c',
  'pattern-preset-row.c',
  'plot.c',
  'point-table.c',
  'row-model.c',
)
ui_templates += [
  'coordinates/coordinates-page.ui',
]
