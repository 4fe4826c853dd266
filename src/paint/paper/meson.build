paint_sources += files(
  'footer.c',
  'layout.c',
  'legend.c',
  'options.c',
  'render.c',
  'sheet.c',
  'sink.c',
  'subject.c',
  'table-sheet.c',
  'write-png.c',
  'write-vector.c',
)
