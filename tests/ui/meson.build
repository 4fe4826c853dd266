foreach name, folder : {
  'canvas': 'canvas',
  'dialog-and-focus': 'widgets',
  'list-editor': 'widgets',
  'map-view': 'measure',
  'narrator': 'measure',
}
  test(name, python,
    args: [
      on_desktop,
      executable('test-' + name, folder / 'test-@0@.c'.format(name), dependencies: [maps_dep, ui_dep]),
    ],
    depends: window_depends,
    env: window_env,
    suite: 'window',
    timeout: window_timeout,
  )
endforeach

test('random-typing', python,
  args: [
    on_desktop,
    executable('test-random-typing', 'forms/test-random-typing.c', dependencies: ui_dep),
    '--seed=R02S0123456789abcdef0123456789abcdef',
  ],
  depends: window_depends,
  env: window_env,
  suite: 'window',
  timeout: window_timeout,
)

unit_tests += {
  'ui/document/test-document.c': [maps_dep, ui_dep],
  'ui/document/test-worker.c': [ui_dep],
  'ui/files/test-backup.c': [maps_dep, ui_dep],
  'ui/tools/test-area-tool.c': [maps_dep, ui_dep],
  'ui/tools/test-moving.c': [maps_dep, ui_dep],
  'ui/tools/test-pieces-tool.c': [maps_dep, ui_dep],
}

window_tests += [
  'ui/export/test_dialogs.py',
  'ui/export/test_export.py',
  'ui/export/test_handout.py',
  'ui/export/test_print.py',
  'ui/export/test_print_portal.py',
  'ui/files/test_documents.py',
  'ui/files/test_questions.py',
  'ui/files/test_sessions.py',
  'ui/forms/test_forms.py',
  'ui/import/test_import_dialog.py',
  'ui/import/test_sources.py',
  'ui/inputs/test_move_rows.py',
  'ui/inputs/test_sidebar.py',
  'ui/measure/test_measure_page.py',
  'ui/measure/test_move_details.py',
  'ui/measure/test_places_and_territory.py',
  'ui/measure/test_sight_and_areas.py',
  'ui/measure/test_speech.py',
  'ui/measure/test_still_map.py',
  'ui/picture/test_picture.py',
  'ui/tools/test_area.py',
  'ui/tools/test_dragging.py',
  'ui/tools/test_facing.py',
  'ui/tools/test_game_editors.py',
  'ui/tools/test_pieces.py',
  'ui/tools/test_setting_up.py',
]
