io_sources += files(
  'json-parts.c',
  'map-json.c',
  'overlays-json.c',
  'paint-json.c',
  'pattern-presets.c',
  'picture-json.c',
  'places-json.c',
  'presets.c',
  'rules-json.c',
)

# Built in here, and not with the window's resources, so that gridstep-cli has them too.
preset_folder = meson.project_source_root() / 'data' / 'presets'
io_sources += gnome.compile_resources('preset-resources',
  preset_folder / 'presets.gresource.xml',
  source_dir: preset_folder,
  c_name: 'gs_preset',
)
