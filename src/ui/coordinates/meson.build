ui_sources += files(
  'coordinates-page.c',
  'grid-inputs.c',
  'plot-grid.c',
  'plot-marks.c',
  'plot.c',
  'point-table.c',
  'point-text.c',
)
