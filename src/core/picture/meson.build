core_sources += files('calibration.c', 'picture.c', 'transform.c')
