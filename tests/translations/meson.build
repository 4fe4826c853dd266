foreach name, suite : {'catalogs': 'cli', 'files': 'cli', 'window': 'window'}
  test('translations-' + name, python,
    args: files('test_' + name + '.py'),
    depends: [window_depends, translations],
    env: window_env,
    suite: suite,
    timeout: window_timeout,
  )
endforeach
