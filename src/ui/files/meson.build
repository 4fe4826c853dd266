ui_sources += files(
  'autosave.c',
  'backup.c',
  'choosers.c',
  'examples.c',
  'file-actions.c',
  'map-export.c',
  'opening.c',
  'recent-files.c',
  'recovery.c',
  'saving.c',
)

example_folder = meson.project_source_root() / 'data' / 'examples'
ui_sources += gnome.compile_resources('example-resources',
  example_folder / 'examples.gresource.xml',
  source_dir: example_folder,
  c_name: 'gs_example',
)
