ui_sources += files(
  'area-panel.c',
  'area-tool.c',
  'carry.c',
  'facing-tool.c',
  'measure-tool.c',
  'name-popover.c',
  'paint-panel.c',
  'paint-tool.c',
  'picking.c',
  'pieces-panel.c',
  'pieces-tool.c',
  'place-form.c',
  'tool.c',
)
ui_templates += [
  'tools/area-panel.ui',
  'tools/name-popover.ui',
  'tools/paint-panel.ui',
  'tools/pieces-panel.ui',
  'tools/place-row.ui',
]
