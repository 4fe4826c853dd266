core_sources += files(
  'cell-set.c',
  'edge-paths.c',
  'frame.c',
  'number-format.c',
  'pattern-figures.c',
  'pattern-sites.c',
  'pattern.c',
  'point-grid.c',
  'point-input.c',
  'point-text.c',
  'region.c',
)
