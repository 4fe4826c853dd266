foreach name : ['map-json', 'presets', 'safe-file', 'spreadsheet']
  test(name, executable('test-' + name, 'test-' + name + '.c', 'random-map.c', dependencies: io_dep),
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
