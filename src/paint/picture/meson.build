paint_sources += files('picture-painter.c', 'pyramid.c', 'resample.c')
