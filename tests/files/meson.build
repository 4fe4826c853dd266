foreach name : ['presets']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: io_dep),
    env: test_env,
    suite: 'files',
    protocol: 'tap',
  )
endforeach
