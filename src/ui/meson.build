ui_sources = files(
  'application.c',
  'document/answers.c',
  'document/document.c',
  'document/history.c',
  'document/overlay-form.c',
  'document/sources.c',
  'document/worker.c',
  'help/help.c',
  'help/hex-figure.c',
  'help/reference.c',
  'help/shortcuts.c',
  'inputs/band-rows.c',
  'inputs/bands-dialog.c',
  'inputs/option-rows.c',
  'inputs/paces-dialog.c',
  'inputs/palette-dialog.c',
  'inputs/place-completion.c',
  'inputs/preset-row.c',
  'inputs/presets-dialog.c',
  'inputs/rules-dialog.c',
  'inputs/sidebar.c',
  'inputs/stops-group.c',
  'measure/detail-tables.c',
  'measure/details.c',
  'measure/map-bar.c',
  'measure/map-framing.c',
  'measure/map-keys.c',
  'measure/map-view.c',
  'measure/measure-actions.c',
  'measure/measure-page.c',
  'measure/narrator.c',
  'measure/overlay-panel.c',
  'measure/place-grid.c',
  'measure/places-tab.c',
  'measure/side-view.c',
  'measure/territory-strip.c',
  'widgets/adaptive-bin.c',
  'widgets/card-row.c',
  'widgets/card.c',
  'widgets/column.c',
  'widgets/controls.c',
  'widgets/dialogs.c',
  'widgets/file-chooser.c',
  'widgets/file-ending.c',
  'widgets/focus.c',
  'widgets/memory.c',
  'widgets/pager.c',
  'widgets/progress-bar.c',
  'widgets/questions.c',
  'widgets/rows.c',
  'widgets/scroller.c',
  'widgets/speech.c',
  'widgets/split-view.c',
  'widgets/table.c',
  'widgets/tick-button.c',
  'widgets/toasts.c',
  'widgets/wrap-box.c',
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
subdir('canvas')
subdir('coordinates')
subdir('export')
subdir('files')
subdir('forms')
subdir('import')
subdir('output')
subdir('picture')
subdir('print')
subdir('tools')

# Linked whole, because nothing refers to the resources by name.
ui_deps = [io_dep, paint_dep, gtk_dep, adwaita_dep]
ui_dep = declare_dependency(
  link_whole: static_library('ui', ui_sources, c_args: strict_args, dependencies: ui_deps),
  dependencies: ui_deps,
)

gridstep = executable('gridstep', 'main.c', c_args: strict_args, dependencies: ui_dep, install: true)
