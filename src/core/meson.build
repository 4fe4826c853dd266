core_sources = files(
  'amount-text.c',
  'amount.c',
  'bands.c',
  'brush-fill.c',
  'brush.c',
  'distance.c',
  'error.c',
  'label.c',
  'language.c',
  'layer.c',
  'map-compare.c',
  'map-paint.c',
  'map.c',
  'notation.c',
  'option.c',
  'palette.c',
  'places.c',
  'regrid.c',
  'report-text.c',
  'report.c',
  'tiling-hex.c',
  'tiling-square.c',
  'tiling-triangle.c',
  'tiling.c',
  'unit.c',
  'words.c',
)
subdir('picture')
subdir('points')
subdir('search')
subdir('sight')

core_deps = [glib_dep, math_dep]
core_dep = declare_dependency(
  link_with: static_library('core', core_sources,
    c_args: strict_args,
    dependencies: core_deps,
    include_directories: src_include,
  ),
  dependencies: core_deps,
  include_directories: src_include,
)
