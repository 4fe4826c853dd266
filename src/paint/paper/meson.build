paint_sources += files(
  'footer.c',
  'layout.c',
  'legend.c',
  'options.c',
  'render.c',
  'sheet.c',
  'subject.c',
  'write-png.c',
  'write-vector.c',
)
