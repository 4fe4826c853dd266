core_sources += files(
  'area.c',
  'outline.c',
  'ray.c',
  'shadows.c',
  'sight.c',
  'skyline.c',
)
