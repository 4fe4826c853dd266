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
subdir('core')
subdir('measure')
subdir('search')
subdir('files')
subdir('import')
subdir('fuzz')
subdir('export')
subdir('paint')
subdir('translations')
subdir('install')
