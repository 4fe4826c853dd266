ui_sources += files(
  'coordinates-panel.c',
  'export-dialog.c',
  'export-form.c',
  'export-job.c',
  'export-text.c',
  'file-preview.c',
  'map-file-panel.c',
)
ui_templates += [
  'export/file-preview.ui',
]
