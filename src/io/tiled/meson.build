io_sources += files(
  'tiled-files.c',
  'tiled-json.c',
  'tiled-node.c',
  'tiled-properties.c',
  'tiled-tiles.c',
  'tiled-xml.c',
  'tiled.c',
  'tmx-write.c',
)
