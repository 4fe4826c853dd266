ui_sources += files(
  'calibrate-tool.c',
  'found-grid.c',
  'picture-actions.c',
  'picture-panel.c',
)
ui_templates += [
  'picture/found-grid.ui',
  'picture/picture-panel.ui',
]
