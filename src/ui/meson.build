ui_sources = files(
  'application.c',
  'document/answers.c',
  'document/document.c',
  'document/history.c',
  'document/last-inputs.c',
  'document/worker.c',
  'help/reference.c',
  'help/shortcuts.c',
  'inputs/bands-dialog.c',
  'inputs/binding.c',
  'inputs/option-rows.c',
  'inputs/palette-dialog.c',
  'inputs/preset-row.c',
  'inputs/presets-dialog.c',
  'inputs/rules-dialog.c',
  'inputs/sidebar.c',
  'inputs/stops-group.c',
  'measure/cards.c',
  'measure/details.c',
  'measure/map-framing.c',
  'measure/map-view.c',
  'measure/measure-actions.c',
  'measure/measure-page.c',
  'measure/measure-tool.c',
  'measure/overlay-panel.c',
  'measure/paint-panel.c',
  'measure/paint-tool.c',
  'measure/tool.c',
  'widgets/canvas-gestures.c',
  'widgets/canvas.c',
  'widgets/controls.c',
  'widgets/dialogs.c',
  'widgets/file-chooser.c',
  'widgets/file-ending.c',
  'widgets/focus.c',
  'widgets/memory.c',
  'widgets/progress-bar.c',
  'widgets/questions.c',
  'widgets/rows.c',
  'widgets/scroller.c',
  'widgets/split-view.c',
  'widgets/stagger-row.c',
  'widgets/swatch.c',
  'widgets/table.c',
  'widgets/terrain-row.c',
  'widgets/text-row.c',
  'widgets/texture.c',
  'widgets/toasts.c',
  'window.c',
)
ui_sources += gnome.compile_resources('gridstep-resources',
  configure_file(
    input: 'gridstep.gresource.xml.in',
    output: 'gridstep.gresource.xml',
    configuration: {'app_id': app_id, 'resource_path': resource_path},
  ),
  source_dir: ['.', meson.project_source_root() / 'data'],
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

gridstep = executable('gridstep', 'main.c', c_args: strict_args, dependencies: ui_dep, install: true)
