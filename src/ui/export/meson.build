ui_sources += files(
  'coordinates-panel.c',
  'export-job.c',
  'export-text.c',
  'file-preview.c',
  'map-file-panel.c',
  'output-dialog.c',
  'output-panel.c',
  'paper-panel.c',
  'print-form.c',
  'printer.c',
  'proof.c',
)
ui_templates += [
  'export/coordinates-panel.ui',
  'export/export-job.ui',
  'export/file-preview.ui',
  'export/map-file-panel.ui',
  'export/output-dialog.ui',
  'export/output-panel.ui',
  'export/paper-panel.ui',
]
