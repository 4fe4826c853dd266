ui_sources += files(
  'adjust-group.c',
  'calibrate-tool.c',
  'found-grid.c',
  'marks.c',
  'picture-actions.c',
  'picture-panel.c',
)
ui_sources += gnome.compile_resources('picture-resources',
  configure_file(
    input: 'picture.gresource.xml.in',
    output: 'picture.gresource.xml',
    configuration: {'resource_path': resource_path},
  ),
  source_dir: '.',
  c_name: 'gs_picture',
)
