io_sources += files(
  'dxf-writer.c',
  'export.c',
  'format.c',
  'grid-source.c',
  'json-writer.c',
  'map-parts.c',
  'map-source.c',
  'number-format.c',
  'svg-writer.c',
  'table-writer.c',
  'writer.c',
)
