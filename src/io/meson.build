io_sources = files('map-read.c', 'map-write.c')
subdir('base')
subdir('native')
subdir('spreadsheet')
subdir('tiled')
subdir('import')
subdir('export')

io_deps = [core_dep, gio_dep, json_dep, pixbuf_dep, zstd_dep]
io_dep = declare_dependency(
  link_with: static_library('io', io_sources, c_args: strict_args, dependencies: io_deps),
  dependencies: io_deps,
)
