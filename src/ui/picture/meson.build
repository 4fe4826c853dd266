ui_sources += files(
  'adjust-group.c',
  'calibrate-tool.c',
  'found-grid.c',
  'marks.c',
  'picture-actions.c',
  'picture-panel.c',
)
ui_templates += [
  'picture/found-grid.ui',
  'picture/picture-panel.ui',
]
