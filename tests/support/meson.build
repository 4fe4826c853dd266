maps_dep = declare_dependency(
  link_with: static_library('test-maps', 'maps.c', dependencies: core_dep),
  dependencies: core_dep,
  include_directories: include_directories('.'),
)
