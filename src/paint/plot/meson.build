paint_sources += files('plot-grid.c', 'plot-marks.c')
