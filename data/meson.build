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

subdir('examples')

po_dir = meson.project_source_root() / 'po'

desktop_file = i18n.merge_file(
  input: configure_file(input: 'app.desktop.in.in', output: '@BASENAME@', configuration: names),
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'applications',
)

metainfo_file = i18n.merge_file(
  input: configure_file(input: 'app.metainfo.xml.in.in', output: '@BASENAME@', configuration: names),
  output: app_id + '.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'metainfo',
)

mime_file = i18n.merge_file(
  input: configure_file(input: 'app.mime.xml.in.in', output: '@BASENAME@', configuration: names),
  output: app_id + '.xml',
  data_dirs: '../po',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'mime/packages',
)

foreach page : ['gridstep.1.in', 'gridstep-cli.1.in']
  install_man(configure_file(input: page, output: '@BASENAME@', configuration: names))
endforeach

# An icon cache in a home folder goes stale, and then hides other applications' icons.
gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: get_option('prefix').startswith('/usr')
                         and find_program('gtk4-update-icon-cache', required: false).found(),
  update_desktop_database: true,
  update_mime_database: true,
)
