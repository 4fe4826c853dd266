core_sources += files(
  'distance.c',
  'label.c',
  'layer.c',
  'notation.c',
  'tiling-hex.c',
  'tiling-square.c',
  'tiling-triangle.c',
  'tiling.c',
)
