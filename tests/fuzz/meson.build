test('corpus', executable('test-corpus', 'test-corpus.c', 'targets.c', dependencies: io_dep),
  env: test_env,
  suite: 'fuzz',
  protocol: 'tap',
  timeout: 120,
)

# Only the script beside this file builds it, with clang.
executable('fuzzer', 'fuzzer.c', 'targets.c',
  dependencies: [io_dep, quark_table_dep],
  link_args: '-fsanitize=fuzzer',
  build_by_default: false,
)
