core_sources += files(
  'amount-text.c',
  'amount.c',
  'colour-text.c',
  'error.c',
  'language.c',
  'setting.c',
  'unit.c',
  'words.c',
)
