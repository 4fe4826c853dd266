ui_sources += files(
  'form-model.c',
  'form.c',
  'refusal.c',
  'setting-row.c',
  'stagger-row.c',
  'terrain-row.c',
  'text-row.c',
)
ui_templates += [
  'forms/stagger-row.ui',
  'forms/terrain-row.ui',
  'forms/text-row.ui',
]
