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
  'PYTHONPATH': meson.current_source_dir(),
})
window_depends = [compiled_schema, get_variable('gridstep', []), get_variable('gridstep_cli', [])]
window_timeout = 900
