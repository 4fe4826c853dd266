ui_sources += files('coordinates-page.c')
