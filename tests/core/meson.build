foreach name, dep : {
  'document': ui_dep,
  'editing': core_dep,
  'known-answers': core_dep,
  'tiling': paint_dep,
  'typing': core_dep,
}
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: [dep, maps_dep]),
    env: test_env,
    protocol: 'tap',
    suite: 'core',
    timeout: 300,
  )
endforeach
