# Debian's own Python is the one that sees the modules of its packages.
python = find_program('/usr/bin/python3', 'python3')

# For every Python test, with a window (harness.py) or without (cli.py):
#   test('NAME', python, args: files('test_NAME.py'), env: window_env, depends: window_depends,
#        suite: 'window', timeout: window_timeout)
window_env = environment({
  'GRIDSTEP_BUILD_DIR': meson.project_build_root(),
  'GRIDSTEP_SANITIZE': get_option('b_sanitize'),
  'G_SLICE': 'always-malloc',
  'G_TEST_SRCDIR': meson.project_source_root() / 'tests',
  'GIO_USE_VFS': 'local',
  'PYTHONDONTWRITEBYTECODE': '1',
  'PYTHONPATH': [meson.current_source_dir(), meson.project_source_root() / 'tests' / 'support'],
})
window_depends = [
  compiled_schema,
  gridstep,
  gridstep_cli,
  executable('drag-source', 'drag-source.c', dependencies: gtk_dep),
]
window_timeout = 900
on_desktop = files('on_desktop.py')

random_actions = executable('test-random-actions', 'test-random-actions.c', 'random-controls.c',
  dependencies: [ui_dep, quark_table_dep],
  link_args: '-Wl,--wrap=gs_choose_file,--wrap=gtk_print_operation_run',
)

test('random-actions', python,
  args: [on_desktop, random_actions, '--seed=R02S0123456789abcdef0123456789abcdef'],
  env: window_env,
  depends: compiled_schema,
  suite: 'window',
  timeout: window_timeout,
  priority: 1,
)

test('accessible-names', python,
  args: files('test_names.py'),
  env: window_env,
  depends: window_depends,
  suite: 'window',
  timeout: window_timeout,
)

benchmark('start', python,
  args: [
    on_desktop,
    executable('bench-start', 'bench-start.c',
      dependencies: [bench_dep, gio_dep],
      build_by_default: false,
    ),
    shared_module('first-frame', 'first-frame.c',
      dependencies: [bench_dep, gtk_dep],
      build_by_default: false,
    ),
    gridstep,
    executable('empty-window', 'empty-window.c', dependencies: adwaita_dep, build_by_default: false),
  ],
  env: window_env,
  depends: compiled_schema,
  timeout: window_timeout,
)

benchmark('stalls', python,
  args: [
    on_desktop,
    executable('bench-stalls', 'bench-stalls.c',
      dependencies: [bench_dep, ui_dep],
      build_by_default: false,
    ),
  ],
  env: window_env,
  depends: compiled_schema,
  timeout: window_timeout,
)
