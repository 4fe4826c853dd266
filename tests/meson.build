test_env = environment({
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'GIO_USE_VFS': 'local',
  'GSETTINGS_BACKEND': 'memory',
  'LC_ALL': 'C.UTF-8',
})

subdir('support')
subdir('bench')
subdir('window')

# Each folder adds to these by path, and the loops below make tests of them.
unit_tests = {}
command_tests = []
window_tests = []
benchmarks = {}
subdir('core')
subdir('io')
subdir('paint')
subdir('cli')
subdir('ui')
subdir('fuzz')
subdir('translations')
subdir('release')
subdir('install')

fs = import('fs')

foreach path, libraries : unit_tests
  name = fs.stem(path)
  test(name.substring(5), executable(name, path, dependencies: libraries),
    env: test_env,
    protocol: 'tap',
    suite: path.split('/')[0],
    timeout: 600,
  )
endforeach

foreach path : command_tests + window_tests
  test(fs.stem(path).substring(5).replace('_', '-'), python,
    args: files(path),
    depends: window_depends,
    env: window_env,
    suite: path in window_tests ? 'window' : path.split('/')[0],
    timeout: window_timeout,
  )
endforeach

foreach path, libraries : benchmarks
  name = fs.stem(path)
  benchmark(name.substring(6),
    executable(name, path, dependencies: [libraries, bench_dep], build_by_default: false),
    timeout: 600,
  )
endforeach
