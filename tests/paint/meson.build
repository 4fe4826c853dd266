unit_tests += {
  'paint/map/test-cells.c': [maps_dep, shot_dep],
  'paint/map/test-marks.c': [maps_dep, shot_dep],
  'paint/map/test-profile.c': [maps_dep, shot_dep],
  'paint/map/test-relief.c': [maps_dep, shot_dep],
  'paint/map/test-move-marks.c': [maps_dep, shot_dep],
  'paint/map/test-text.c': [maps_dep, shot_dep],
  'paint/map/test-tokens.c': [maps_dep, shot_dep],
  'paint/map/test-over-picture.c': [maps_dep, shot_dep],
  'paint/map/test-overlays.c': [maps_dep, shot_dep],
  'paint/paper/test-paper-files.c': [maps_dep, shot_dep],
  'paint/picture/test-picture-painter.c': [maps_dep, shot_dep],
}

benchmarks += {
  'paint/map/bench-fight.c': [maps_dep, shot_dep, io_dep],
  'paint/map/bench-frame.c': [maps_dep, shot_dep],
  'paint/picture/bench-find-grid.c': [maps_dep, shot_dep],
  'paint/picture/bench-picture.c': [maps_dep, shot_dep],
  'paint/plot/bench-plot.c': [maps_dep, shot_dep],
}
