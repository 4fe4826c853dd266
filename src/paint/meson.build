paint_sources = []
subdir('base')
subdir('picture')
subdir('plot')
subdir('map')
subdir('paper')

paint_deps = [core_dep, gio_dep, cairo_dep, pango_dep, pixbuf_dep, dependency('libpng')]
paint_dep = declare_dependency(
  link_with: static_library('paint', paint_sources, c_args: strict_args, dependencies: paint_deps),
  dependencies: paint_deps,
)
