/* A line on standard error that shows how far a long command has got. */
#pragma once

#include <glib.h>

typedef struct
{
  gboolean is_wanted;
  gboolean is_shown;
  gint64 next_time;
} GsProgressLine;

/* It shows only on a terminal, and not where it would mix with results on the same screen. */
void gs_progress_line_init (GsProgressLine *self, gboolean results_go_to_stdout);

/* A GsProgressFunc. */
void gs_progress_line_update (double fraction, gpointer line);

/* Wipes it off the screen. */
void gs_progress_line_clear (GsProgressLine *self);
