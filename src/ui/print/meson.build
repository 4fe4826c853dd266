ui_sources += files(
  'paper-panel.c',
  'preview.c',
  'print-form.c',
  'print-inputs.c',
  'printer.c',
  'proof.c',
)
ui_templates += [
  'print/preview.ui',
]
