io_sources += files(
  'csv.c',
  'heading.c',
  'glossary.c',
  'spreadsheet-read.c',
  'spreadsheet-write.c',
  'titles.c',
)
