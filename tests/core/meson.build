subdir('search')
subdir('sight')

unit_tests += {
  'core/answer/test-known-answers.c': maps_dep,
  'core/answer/test-places.c': search_support_dep,
  'core/answer/test-roster.c': search_support_dep,
  'core/base/test-setting.c': [io_dep, paint_dep],
  'core/base/test-typing.c': maps_dep,
  'core/grid/test-tiling.c': [maps_dep, paint_dep],
  'core/map/test-doors.c': [maps_dep, io_dep],
  'core/map/test-edges.c': [maps_dep, io_dep],
  'core/map/test-editing.c': maps_dep,
  'core/map/test-move-settings.c': io_dep,
  'core/map/test-pieces.c': io_dep,
  'core/picture/test-calibration.c': [maps_dep, paint_dep],
  'core/points/test-edge-paths.c': maps_dep,
  'core/points/test-point-grid.c': maps_dep,
  'core/search/test-game-rules.c': search_support_dep,
  'core/search/test-move-rules.c': search_support_dep,
  'core/search/test-random-routes.c': search_support_dep,
  'core/search/test-routes.c': search_support_dep,
  'core/search/test-shortcuts.c': search_support_dep,
  'core/search/test-whole-moves.c': search_support_dep,
  'core/sight/test-areas.c': [search_support_dep, plain_sight_dep],
  'core/sight/test-heights.c': plain_sight_dep,
  'core/sight/test-pieces-in-sight.c': plain_cover_dep,
  'core/sight/test-sight.c': plain_sight_dep,
  'core/sight/test-solids.c': plain_cover_dep,
  'core/sight/test-templates.c': maps_dep,
}

benchmarks += {
  'core/answer/bench-places.c': search_support_dep,
  'core/search/bench-route.c': search_support_dep,
  'core/sight/bench-sight.c': [search_support_dep, plain_sight_dep],
}
