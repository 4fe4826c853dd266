command_tests += [
  'cli/test_detect.py',
  'cli/test_files.py',
  'cli/test_grid_pictures.py',
  'cli/test_handouts.py',
  'cli/test_inputs.py',
  'cli/test_measure.py',
  'cli/test_overlays.py',
  'cli/test_patterns.py',
  'cli/test_pieces_in_files.py',
  'cli/test_points.py',
  'cli/test_render.py',
  'cli/test_saved_questions.py',
  'cli/test_tables.py',
]

benchmark('measure',
  executable('bench-measure', 'bench-measure.c',
    dependencies: [search_support_dep, io_dep, bench_dep],
    build_by_default: false,
  ),
  args: gridstep_cli,
  timeout: 600,
)
