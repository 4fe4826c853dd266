core_sources += files(
  'cell-set.c',
  'edge-paths.c',
  'frame.c',
  'point-grid.c',
  'point-input.c',
)
