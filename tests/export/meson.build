foreach name : ['edge-paths', 'map-source', 'number-format', 'point-grid']
  test(name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [io_dep, maps_dep]),
    env: test_env,
    protocol: 'tap',
    suite: 'export',
    timeout: 120,
  )
endforeach

test('points-command', python,
  args: files('test_points.py'),
  depends: gridstep_cli,
  env: window_env,
  suite: 'export',
  timeout: window_timeout,
)

foreach part : ['Flow', 'Map', 'Page']
  test('export-' + part.to_lower(), python,
    args: [files('test_window.py'), part],
    depends: window_depends,
    env: window_env,
    suite: 'window',
    timeout: window_timeout,
  )
endforeach

benchmark('csv',
  executable('bench-csv', 'bench-csv.c', build_by_default: false, dependencies: [io_dep, bench_dep]),
  timeout: 300,
)
