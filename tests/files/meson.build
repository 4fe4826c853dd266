files_test_helpers = files('random-map.c', 'scratch-home.c')

foreach name, library : {
  'backup': ui_dep,
  'map-json': io_dep,
  'presets': io_dep,
  'safe-file': io_dep,
  'spreadsheet': io_dep,
}
  test(name,
    executable('test-' + name, 'test-' + name + '.c', files_test_helpers, dependencies: [library, maps_dep]),
    env: test_env,
    suite: 'files',
    protocol: 'tap',
    timeout: 120,
  )
endforeach

test('file-commands', python,
  args: files('test_commands.py'),
  env: window_env,
  depends: gridstep_cli,
  suite: 'files',
  timeout: window_timeout,
)

test('documents', python,
  args: files('test_documents.py'),
  env: window_env,
  depends: window_depends,
  suite: 'window',
  timeout: window_timeout,
)

benchmark('files',
  executable('bench-files', 'bench-files.c',
    dependencies: [io_dep, bench_dep],
    build_by_default: false,
  ),
  timeout: 600,
)
