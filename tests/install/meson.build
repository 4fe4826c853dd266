# test_distribution.py and test_flatpak.py build afresh, so they are steps of .ci/run instead.

test('install', python,
  args: files('test_install.py'),
  env: window_env,
  depends: [window_depends, desktop_file, metainfo_file, mime_file, translations],
  suite: 'window',
  timeout: window_timeout,
)

test('docs', python,
  args: files('test_docs.py'),
  env: window_env,
  depends: gridstep_cli,
  suite: 'docs',
  timeout: window_timeout,
)
