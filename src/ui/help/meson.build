ui_sources += files(
  'help.c',
  'reference.c',
  'shortcuts.c',
)
ui_templates += [
  'help/help.ui',
  'help/reference-section.ui',
  'help/shortcut-row.ui',
]
