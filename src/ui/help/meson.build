ui_sources += files(
  'help.c',
  'hex-figure.c',
  'reference.c',
  'shortcuts.c',
)
ui_templates += ['help/help.ui']
