ui_sources += files(
  'band-rows.c',
  'bands-dialog.c',
  'option-rows.c',
  'paces-dialog.c',
  'palette-dialog.c',
  'place-completion.c',
  'preset-row.c',
  'presets-dialog.c',
  'rules-dialog.c',
  'sidebar.c',
  'stops-group.c',
)
