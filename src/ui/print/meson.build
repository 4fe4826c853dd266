ui_sources += files(
  'preview.c',
  'print-dialog.c',
  'print-form.c',
  'print-rows.c',
  'printer.c',
  'proof.c',
)
