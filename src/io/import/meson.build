io_sources += files(
  'megamek/hex.c',
  'megamek/megamek.c',
  'moving-ai.c',
  'text-mapper/line.c',
  'text-mapper/paths.c',
  'text-mapper/text-mapper.c',
  'text-mapper/types.c',
  'traveller/sector.c',
  'traveller/space.c',
  'uvtt/plan.c',
  'uvtt/snap.c',
  'uvtt/uvtt.c',
)
