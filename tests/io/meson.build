unit_tests += {
  'io/base/test-safe-file.c': [maps_dep, io_dep],
  'io/export/test-map-source.c': [maps_dep, io_dep],
  'io/export/test-number-format.c': [maps_dep, io_dep],
  'io/native/test-games.c': [maps_dep, io_dep],
  'io/native/test-map-json.c': [maps_dep, io_dep],
  'io/native/test-pattern-files.c': [maps_dep, io_dep],
  'io/native/test-presets.c': [maps_dep, io_dep],
  'io/spreadsheet/test-exported-list.c': [maps_dep, io_dep],
  'io/spreadsheet/test-piece-list.c': [maps_dep, io_dep],
  'io/spreadsheet/test-spreadsheet.c': [maps_dep, io_dep],
}

benchmarks += {
  'io/bench-files.c': [maps_dep, io_dep],
  'io/export/bench-csv.c': [maps_dep, io_dep],
}

command_tests += [
  'io/import/test_megamek.py',
  'io/import/test_picture_files.py',
  'io/import/test_refusals.py',
  'io/import/test_samples.py',
  'io/import/test_text_maps.py',
  'io/import/test_traveller.py',
  'io/import/test_uvtt.py',
  'io/spreadsheet/test_lists.py',
  'io/tiled/test_tiled.py',
  'io/tiled/test_tmx_export.py',
]
