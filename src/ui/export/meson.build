ui_sources += files(
  'export-dialog.c',
  'export-form.c',
  'export-job.c',
  'export-text.c',
  'input-row.c',
)
