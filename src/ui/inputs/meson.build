ui_sources += files(
  'avoid-row.c',
  'bands-dialog.c',
  'option-rows.c',
  'paces-dialog.c',
  'palette-dialog.c',
  'preset-row.c',
  'presets-dialog.c',
  'rules-dialog.c',
  'sidebar.c',
  'stops-group.c',
)
ui_templates += [
  'inputs/band-row.ui',
  'inputs/bands-dialog.ui',
  'inputs/paces-dialog.ui',
  'inputs/palette-dialog.ui',
  'inputs/presets-dialog.ui',
  'inputs/sidebar.ui',
  'inputs/stops-group.ui',
]
