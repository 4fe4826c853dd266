core_sources += files('picture.c', 'transform.c')
