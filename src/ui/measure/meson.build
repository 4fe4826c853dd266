ui_sources += files(
  'detail-tables.c',
  'details.c',
  'map-bar.c',
  'map-view.c',
  'measure-actions.c',
  'measure-page.c',
  'narrator.c',
  'overlay-panel.c',
  'place-grid.c',
  'places-tab.c',
  'side-view.c',
  'territory-strip.c',
)
ui_templates += [
  'measure/details.ui',
  'measure/map-bar.ui',
  'measure/map-view.ui',
  'measure/measure-page.ui',
  'measure/places-tab.ui',
  'measure/territory-strip.ui',
]
