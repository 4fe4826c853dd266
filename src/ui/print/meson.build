ui_sources += files('print-dialog.c')
