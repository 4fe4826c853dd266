install_data('dungeon.gridstep', 'hexcrawl.gridstep', 'triangles.gridstep',
  install_dir: get_option('datadir') / meson.project_name() / 'examples',
)
