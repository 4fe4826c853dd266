io_sources += files(
  'csv.c',
  'heading.c',
  'legend.c',
  'spreadsheet-read.c',
  'spreadsheet-write.c',
  'titles.c',
)
