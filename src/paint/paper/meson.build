paint_sources += files(
  'layout.c',
  'legend.c',
  'options.c',
  'render.c',
  'sheet.c',
  'subject.c',
  'table-sheet.c',
  'wording.c',
)
