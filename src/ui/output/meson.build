ui_sources += files(
  'output-dialog.c',
  'output-panel.c',
)
