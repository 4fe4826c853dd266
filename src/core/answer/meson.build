core_sources += files(
  'answer.c',
  'caught-text.c',
  'overlay-table.c',
  'pace-text.c',
  'place-table.c',
  'range.c',
  'result-text.c',
  'sight-text.c',
  'territory-text.c',
  'scene.c',
  'territory.c',
)
