maps_dep = declare_dependency(
  link_with: static_library('test-maps', 'maps.c', 'random-map.c', 'scratch-home.c',
    dependencies: core_dep,
  ),
  dependencies: core_dep,
  include_directories: include_directories('.'),
)

shot_dep = declare_dependency(
  link_with: static_library('shot', 'shot.c', dependencies: paint_dep),
  dependencies: paint_dep,
  include_directories: include_directories('.'),
)

quark_table_dep = declare_dependency(
  sources: files('quark-table.c'),
  link_args: '-Wl,--wrap=g_intern_string',
)
