core_sources += files(
  'calibration.c',
  'detect.c',
  'lattice-map.c',
  'plane.c',
  'spectrum.c',
)
