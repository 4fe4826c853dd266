/* Where the writers of render.h put their bytes, and the first thing that went wrong. */
#pragma once

#include "paint/paper/render.h"

#include <cairo.h>

typedef struct
{
  const GsRender *render;
  GOutputStream *stream;
  GCancellable *cancellable;
  GError *error;
} GsSink;

/* All do nothing, and the first two return FALSE, once something has gone wrong. */
gboolean gs_sink_write (GsSink *self, gconstpointer data, gsize length);
gboolean gs_sink_report_progress (GsSink *self, double fraction);
void gs_sink_fail (GsSink *self, const char *cause);
void gs_sink_check_status (GsSink *self, cairo_status_t status);
