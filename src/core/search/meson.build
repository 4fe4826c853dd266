core_sources += files('route.c')
