paint_sources += files('shapes.c', 'text.c', 'theme.c', 'viewport.c')
