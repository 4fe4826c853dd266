ui_sources += files(
  'output-dialog.c',
  'output-panel.c',
)
ui_templates += [
  'output/output-dialog.ui',
  'output/output-panel.ui',
]
