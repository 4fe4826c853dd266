io_sources += files(
  'csv.c',
  'glossary.c',
  'grid.c',
  'judge.c',
  'list-key.c',
  'list-layout.c',
  'list-row.c',
  'list-shape.c',
  'list.c',
  'own-sheet.c',
  'sample.c',
  'spreadsheet-read.c',
)
