foreach name, suite : {'command': 'cli', 'window': 'window'}
  test('measure-' + name, python,
    args: files('test_' + name + '.py'),
    depends: window_depends,
    env: window_env,
    suite: suite,
    timeout: window_timeout,
  )
endforeach

test('map-view', python,
  args: [on_desktop, executable('test-map-view', 'test-map-view.c', dependencies: ui_dep)],
  depends: window_depends,
  env: window_env,
  suite: 'window',
  timeout: window_timeout,
)
