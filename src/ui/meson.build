ui_sources = files(
  'document/document.c',
  'document/history.c',
  'measure/tool.c',
  'widgets/canvas-gestures.c',
  'widgets/canvas.c',
  'widgets/choice-row.c',
  'widgets/dialogs.c',
  'widgets/memory.c',
  'widgets/split-view.c',
  'widgets/stagger-row.c',
  'widgets/swatch.c',
  'widgets/terrain-row.c',
  'widgets/text-row.c',
)
ui_sources += gnome.compile_resources('gridstep-resources',
  configure_file(
    input: 'gridstep.gresource.xml.in',
    output: 'gridstep.gresource.xml',
    configuration: {'resource_path': resource_path},
  ),
  source_dir: '.',
)
subdir('coordinates')
subdir('export')
subdir('files')
subdir('import')
subdir('picture')
subdir('print')

# Linked whole, because nothing refers to the resources by name.
ui_deps = [io_dep, paint_dep, gtk_dep, adwaita_dep]
ui_dep = declare_dependency(
  link_whole: static_library('ui', ui_sources, c_args: strict_args, dependencies: ui_deps),
  dependencies: ui_deps,
)
