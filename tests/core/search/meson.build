search_support_dep = declare_dependency(
  link_with: static_library('search-support', 'big-map.c', 'brute.c', 'brute-ends.c',
    'brute-pieces.c', 'brute-step.c', 'cases.c', 'routes.c',
    dependencies: maps_dep,
  ),
  dependencies: maps_dep,
  include_directories: '.',
)

# C++ and Boost serve as the baseline of this one benchmark, and nothing else needs them.
if add_languages('cpp', native: false, required: false)
  boost_dep = dependency('boost', required: false)
  if boost_dep.found()
    benchmark('field',
      executable('bench-field', 'bench-field.c', 'boost-field.cpp',
        cpp_args: '-DNDEBUG',
        dependencies: [search_support_dep, bench_dep, boost_dep],
        build_by_default: false,
      ),
      timeout: 300,
    )
  endif
endif
