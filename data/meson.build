datadir = get_option('datadir')
names = {'app_id': app_id, 'resource_path': resource_path, 'version': meson.project_version()}

schema = configure_file(
  input: 'app.gschema.xml.in',
  output: app_id + '.gschema.xml',
  configuration: names,
  install_dir: datadir / 'glib-2.0/schemas',
)

# Tests and ./run point GSETTINGS_SCHEMA_DIR here, so that nothing has to be installed.
schema_dir = meson.current_build_dir()
compiled_schema = custom_target(
  input: schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', '@OUTDIR@'],
  build_by_default: true,
)

install_data('icons/app.svg',
  rename: app_id + '.svg',
  install_dir: datadir / 'icons/hicolor/scalable/apps',
)
install_data('icons/app-symbolic.svg',
  rename: app_id + '-symbolic.svg',
  install_dir: datadir / 'icons/hicolor/symbolic/apps',
)
