config = configuration_data()
config.set_quoted('GS_APP_ID', app_id)
config.set_quoted('GS_RESOURCE_PATH', resource_path)
config.set_quoted('GS_VERSION', meson.project_version())
config.set_quoted('GS_LOCALE_DIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
configure_file(output: 'config.h', configuration: config)

src_include = include_directories('.')

strict_args = cc.get_supported_arguments(
  '-Wconversion',
  '-Wno-sign-conversion',
  '-Wformat=2',
  '-Wno-format-nonliteral',
  '-Wmissing-prototypes',
  '-Wold-style-definition',
  '-Wpointer-arith',
  '-Wshadow',
  '-Wstrict-prototypes',
  '-Wvla',
  '-Wwrite-strings',
)

subdir('core')
subdir('io')
subdir('paint')
subdir('cli')
subdir('ui')
