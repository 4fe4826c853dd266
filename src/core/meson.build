core_sources = []
subdir('base')
subdir('grid')
subdir('map')
subdir('search')
subdir('sight')
subdir('points')
subdir('picture')
subdir('answer')

core_deps = [gio_dep, math_dep, dependency('kissfft-float')]
core_dep = declare_dependency(
  link_with: static_library('core', core_sources,
    c_args: strict_args,
    dependencies: core_deps,
    include_directories: src_include,
  ),
  dependencies: core_deps,
  include_directories: src_include,
)
