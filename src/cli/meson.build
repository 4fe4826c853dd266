cli_sources = files(
  'area-command.c',
  'command.c',
  'commands.c',
  'convert-command.c',
  'info-command.c',
  'json.c',
  'listing.c',
  'main.c',
  'map-arguments.c',
  'measure-command.c',
  'points-command.c',
  'presets-command.c',
  'progress.c',
  'reach-command.c',
  'render-command.c',
  'sight-command.c',
)

gridstep_cli = executable('gridstep-cli', cli_sources,
  c_args: strict_args,
  dependencies: [io_dep, paint_dep],
  install: true,
)
