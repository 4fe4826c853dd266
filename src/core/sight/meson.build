core_sources += files(
  'area-text.c',
  'area.c',
  'outline.c',
  'ray.c',
  'shadows.c',
  'sight.c',
  'skyline.c',
)
