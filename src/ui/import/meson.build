ui_sources += files(
  'encoding-row.c',
  'import-dialog.c',
  'preset-chooser.c',
  'rereading.c',
  'sheet-group.c',
  'sheet-table.c',
  'terrain-list.c',
)
ui_templates += [
  'import/sheet-group.ui',
  'import/sheet-table.ui',
]
