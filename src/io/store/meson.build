io_sources += files(
  'json-load.c',
  'opened-map.c',
  'safe-file.c',
  'staged-file.c',
  'text-decode.c',
)
