core_sources += files(
  'cell-set.c',
  'edge-paths.c',
  'frame.c',
  'number-format.c',
  'pattern-figures.c',
  'pattern-rows.c',
  'pattern.c',
  'point-grid.c',
  'point-input.c',
  'point-text.c',
  'point-values.c',
  'region.c',
)
