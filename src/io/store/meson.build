io_sources += files(
  'colour-text.c',
  'json-load.c',
  'json-members.c',
  'layer-rows.c',
  'map-file.c',
  'map-json-artwork.c',
  'map-json-read.c',
  'map-json-write.c',
  'opened-map.c',
  'presets.c',
  'safe-file.c',
  'staged-file.c',
  'text-decode.c',
  'xml-text.c',
)

# Built in here, and not with the window's resources, so that gridstep-cli has them too.
preset_folder = meson.project_source_root() / 'data' / 'presets'
io_sources += gnome.compile_resources('preset-resources',
  preset_folder / 'presets.gresource.xml',
  source_dir: preset_folder,
  c_name: 'gs_preset',
)
