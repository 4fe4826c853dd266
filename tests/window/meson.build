if not is_variable('bench_dep')
  bench_dep = declare_dependency(
    link_with: static_library('bench', '../bench/bench.c', dependencies: glib_dep),
    dependencies: glib_dep,
    include_directories: include_directories('../bench'),
  )
endif
