paint_sources += files('find-grid.c', 'picture-painter.c', 'pyramid.c', 'resample.c')
