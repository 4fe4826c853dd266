io_sources += files(
  'dxf-writer.c',
  'export.c',
  'format.c',
  'grid-source.c',
  'json-writer.c',
  'map-source.c',
  'place-table-writer.c',
  'svg-writer.c',
  'table-writer.c',
  'writer.c',
)
