shot_dep = declare_dependency(
  link_with: static_library('shot', 'shot.c', dependencies: paint_dep),
  dependencies: paint_dep,
)

foreach name : ['cells', 'files', 'over-picture', 'overlays']
  test('paint-' + name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: shot_dep),
    env: test_env,
    suite: 'paint',
    protocol: 'tap',
    timeout: 300,
  )
endforeach

benchmark('frame',
  executable('bench-frame', 'bench-frame.c',
    dependencies: [shot_dep, maps_dep, bench_dep],
    build_by_default: false,
  ),
  timeout: 300,
)

foreach name, suite : {'render': 'paint', 'print_window': 'window'}
  test(name.replace('_', '-'), python,
    args: files('test_@0@.py'.format(name)),
    env: window_env,
    depends: window_depends,
    suite: suite,
    timeout: window_timeout,
  )
endforeach
