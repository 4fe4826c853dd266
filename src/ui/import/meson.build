ui_sources += files(
  'import-dialog.c',
  'rereading.c',
  'sheet-group.c',
  'terrain-list.c',
)
ui_templates += [
  'import/import-dialog.ui',
  'import/note.ui',
  'import/sheet-group.ui',
  'import/terrain-list.ui',
]
