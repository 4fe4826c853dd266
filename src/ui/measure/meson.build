ui_sources += files(
  'cards.c',
  'details-tables.c',
  'details.c',
  'framing.c',
  'hand.c',
  'map-view.c',
  'measure-actions.c',
  'measure-page.c',
  'narrator.c',
  'overlay-panel.c',
  'piece-actions.c',
  'place-grid.c',
  'places-tab.c',
)
ui_templates += [
  'measure/details-page.ui',
  'measure/details.ui',
  'measure/map-view.ui',
  'measure/measure-page.ui',
  'measure/overlay-panel.ui',
  'measure/place-grid.ui',
  'measure/places-tab.ui',
]
