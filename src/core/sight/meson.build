core_sources += files('sight.c')
