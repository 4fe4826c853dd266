ui_sources += files('import-dialog.c', 'terrain-list.c')
