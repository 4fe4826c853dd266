core_sources += files(
  'calibration.c',
  'detect.c',
  'fit.c',
  'lattice-map.c',
  'plane.c',
  'spectrum.c',
)
