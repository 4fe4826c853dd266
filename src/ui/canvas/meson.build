ui_sources += files(
  'canvas.c',
  'frame.c',
  'gestures.c',
  'legend-box.c',
  'screen-theme.c',
  'swatch.c',
  'texture.c',
)
ui_templates += [
  'canvas/frame.ui',
]
