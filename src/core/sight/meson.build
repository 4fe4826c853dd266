core_sources += files(
  'area-text.c',
  'area.c',
  'cover.c',
  'obstacles.c',
  'outline.c',
  'pose.c',
  'ray.c',
  'screens.c',
  'shadows.c',
  'sight.c',
  'solid.c',
  'tracer.c',
)
