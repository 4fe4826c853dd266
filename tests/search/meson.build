search_test_support = static_library('search-test-support', 'brute.c', 'maps.c', 'routes.c',
  dependencies: core_dep,
)

foreach name : ['random-routes', 'sight']
  test(name,
    executable('test-' + name, 'test-@0@.c'.format(name),
      dependencies: core_dep,
      link_with: search_test_support,
    ),
    env: test_env,
    protocol: 'tap',
    suite: 'search',
    timeout: 600,
  )
endforeach
