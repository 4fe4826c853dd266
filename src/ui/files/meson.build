ui_sources += files(
  'autosave.c',
  'backup.c',
  'examples.c',
  'file-dialogs.c',
  'files.c',
  'opener.c',
  'recent-files.c',
  'recovery.c',
  'saver.c',
  'session.c',
)

example_folder = meson.project_source_root() / 'data' / 'examples'
ui_sources += gnome.compile_resources('example-resources',
  example_folder / 'examples.gresource.xml',
  source_dir: example_folder,
  c_name: 'gs_example',
)
