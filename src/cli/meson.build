cli_sources = files(
  'command.c',
  'commands.c',
  'json.c',
  'main.c',
  'measure-command.c',
  'presets-command.c',
)

# Commands that are still being written are left out of the link.
cli_link_args = ['-Wl,--unresolved-symbols=ignore-in-object-files']
foreach name : ['area', 'convert', 'info', 'points', 'reach', 'render', 'sight']
  if import('fs').exists(name + '-command.c')
    cli_sources += files(name + '-command.c')
  else
    cli_link_args += '-Wl,--defsym=gs_@0@_command=gs_presets_command'.format(name)
  endif
endforeach
if import('fs').exists('progress.c')
  cli_sources += files('progress.c')
endif

gridstep_cli = executable('gridstep-cli', cli_sources,
  c_args: strict_args,
  dependencies: [io_dep, paint_dep],
  link_args: cli_link_args,
  install: true,
)
