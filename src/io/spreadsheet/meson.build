io_sources += files(
  'csv.c',
  'glossary.c',
  'heading.c',
  'spreadsheet-read.c',
  'spreadsheet-write.c',
  'titles.c',
)
