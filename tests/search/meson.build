search_support_dep = declare_dependency(
  link_with: static_library('search-support', 'big-map.c', 'brute.c', 'routes.c',
    dependencies: maps_dep,
  ),
  dependencies: maps_dep,
)

foreach name : ['areas', 'random-routes', 'routes', 'sight']
  test(name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: search_support_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'search',
    timeout: 600,
  )
endforeach

test('search-commands', python,
  args: files('test_commands.py'),
  depends: window_depends,
  env: window_env,
  suite: 'search',
  timeout: window_timeout,
)

benchmark('route',
  executable('bench-route', 'bench-route.c',
    dependencies: [search_support_dep, bench_dep],
    build_by_default: false,
  ),
  timeout: 600,
)

# C++ and Boost serve as the baseline of this one benchmark, and nothing else needs them.
if add_languages('cpp', native: false, required: false)
  if meson.get_compiler('cpp').has_header('boost/graph/compressed_sparse_row_graph.hpp')
    benchmark('field',
      executable('bench-field', 'bench-field.c', 'boost-field.cpp',
        cpp_args: '-DNDEBUG',
        dependencies: [search_support_dep, bench_dep],
        build_by_default: false,
      ),
      timeout: 300,
    )
  endif
endif
