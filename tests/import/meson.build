foreach name : ['calibration', 'picture-painter']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: [paint_dep, gio_dep]),
    env: test_env,
    suite: 'import',
    protocol: 'tap',
    timeout: 120,
  )
endforeach

foreach name : ['tiled', 'tmx_export', 'text_maps', 'picture_files', 'samples']
  test(name.replace('_', '-'), python,
    args: files('test_' + name + '.py'),
    env: window_env,
    depends: window_depends,
    suite: 'import',
    timeout: window_timeout,
  )
endforeach

foreach name : ['import_window', 'picture_window']
  test(name.replace('_', '-'), python,
    args: files('test_' + name + '.py'),
    env: window_env,
    depends: window_depends,
    suite: 'window',
    timeout: window_timeout,
  )
endforeach

benchmark('picture',
  executable('bench-picture', 'bench-picture.c',
    dependencies: [paint_dep, gio_dep, bench_dep],
    build_by_default: false,
  ),
  timeout: 300,
)
