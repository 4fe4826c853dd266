ui_sources += files(
  'canvas.c',
  'frame.c',
  'legend-box.c',
  'screen-theme.c',
  'swatch.c',
)
ui_templates += [
  'canvas/canvas.ui',
  'canvas/frame.ui',
  'canvas/legend-box.ui',
]
