/* Writes a layout as PNG, SVG or PDF. The same input gives the same bytes, in any locale. */
#pragma once

#include "core/base/progress.h"
#include "paint/paper/layout.h"

#include <gio/gio.h>

typedef struct
{
  const GsSubject *subject;
  GsLayout layout;
  GsProgressFunc progress; /* or NULL */
  gpointer user_data;
} GsRender;

/* In the order of GsOutput, and ended by a NULL word. Each word is a file's ending. */
extern const GsChoice gs_output_choices[];

/* By the ending of @name, in any letter case. */
gboolean gs_output_for_name (const char *name, GsOutput *output, GError **error);

/* @render is a GsRender. It has the shape that gs_file_write() takes. */
gboolean gs_render_write (GOutputStream *stream, gpointer render, GCancellable *cancellable,
                          GError **error);
