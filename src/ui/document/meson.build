ui_sources += files(
  'answers.c',
  'document.c',
  'history.c',
  'overlay-form.c',
  'worker.c',
)
