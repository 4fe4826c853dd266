ui_sources = files('application.c', 'window.c')
ui_templates = ['window.ui']
subdir('canvas')
subdir('coordinates')
subdir('document')
subdir('export')
subdir('files')
subdir('forms')
subdir('help')
subdir('import')
subdir('inputs')
subdir('measure')
subdir('picture')
subdir('tools')
subdir('widgets')

ui_sources += gnome.compile_resources('gridstep-resources',
  configure_file(
    input: 'gridstep.gresource.xml.in',
    output: 'gridstep.gresource.xml',
    configuration: {
      'app_id': app_id,
      'resource_path': resource_path,
      'templates': '<file>' + '</file><file>'.join(ui_templates) + '</file>',
    },
  ),
  source_dir: ['.', meson.project_source_root() / 'data'],
)

# Linked whole, because nothing refers to the resources by name.
ui_deps = [io_dep, paint_dep, gtk_dep, adwaita_dep]
ui_dep = declare_dependency(
  link_whole: static_library('ui', ui_sources, c_args: strict_args, dependencies: ui_deps),
  dependencies: ui_deps,
)

gridstep = executable('gridstep', 'main.c', c_args: strict_args, dependencies: ui_dep, install: true)
