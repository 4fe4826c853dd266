bench_dep = declare_dependency(
  link_with: static_library('bench', 'bench.c', dependencies: glib_dep, build_by_default: false),
  dependencies: glib_dep,
  include_directories: include_directories('.'),
)
