paint_sources = files(
  'highlight.c',
  'painter.c',
  'swatch.c',
  'text.c',
  'theme.c',
  'viewport.c',
)
subdir('map')
subdir('paper')
subdir('picture')

paint_deps = [core_dep, gio_dep, cairo_dep, pango_dep, pixbuf_dep, dependency('libpng')]
paint_dep = declare_dependency(
  link_with: static_library('paint', paint_sources, c_args: strict_args, dependencies: paint_deps),
  dependencies: paint_deps,
)
