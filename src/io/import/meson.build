io_sources += files('import.c')
