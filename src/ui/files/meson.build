ui_sources += files(
  'autosave.c',
  'backup.c',
  'choosers.c',
  'examples.c',
  'file-actions.c',
  'last-import.c',
  'opener.c',
  'recent-files.c',
  'recovery.c',
  'saver.c',
  'session.c',
  'write-failure.c',
)

example_folder = meson.project_source_root() / 'data' / 'examples'
ui_sources += gnome.compile_resources('example-resources',
  example_folder / 'examples.gresource.xml',
  source_dir: example_folder,
  c_name: 'gs_example',
)
