io_sources += files(
  'tile-sheet.c',
  'tiled-cells.c',
  'tiled-files.c',
  'tiled-json-text.c',
  'tiled-json.c',
  'tiled-node.c',
  'tiled-properties.c',
  'tiled-sets.c',
  'tiled-tiles.c',
  'tiled-xml.c',
  'tiled.c',
  'tmx-write.c',
)
