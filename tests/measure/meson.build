foreach name, suite : {'command': 'cli', 'window': 'window'}
  test('measure-' + name, python,
    args: files('test_' + name + '.py'),
    depends: window_depends,
    env: window_env,
    suite: suite,
    timeout: window_timeout,
  )
endforeach
