ui_sources += files('export-dialog.c')
