ui_sources += files(
  'form-model.c',
  'form.c',
  'mark-button.c',
  'refusal.c',
  'setting-row.c',
  'stagger-row.c',
  'terrain-row.c',
  'text-row.c',
)
