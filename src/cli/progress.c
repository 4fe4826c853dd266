#include "config.h"

#include "cli/progress.h"

#include <glib/gi18n.h>
#include <unistd.h>

#define INTERVAL (100 * G_TIME_SPAN_MILLISECOND)
#define BAR "##############################"
#define BAR_WIDTH ((int) sizeof BAR - 1)
#define LINE_WIDTH 64

void
gs_progress_line_init (GsProgressLine *self, gboolean results_go_to_stdout)
{
  *self = (GsProgressLine){
    .is_wanted = isatty (STDERR_FILENO) && !(results_go_to_stdout && isatty (STDOUT_FILENO)),
  };
}

void
gs_progress_line_update (double fraction, gpointer line)
{
  GsProgressLine *self = line;

  if (!self->is_wanted || g_get_monotonic_time () < self->next_time)
    return;

  /* Translators: a percentage, beside a progress bar on a terminal. */
  g_autofree char *text = g_strdup_printf (_ ("%d%% written"), (int) (fraction * 100));

  g_printerr ("\r[%-*.*s] %s", BAR_WIDTH, (int) (fraction * BAR_WIDTH), BAR, text);
  self->is_shown = TRUE;
  self->next_time = g_get_monotonic_time () + INTERVAL;
}

void
gs_progress_line_clear (GsProgressLine *self)
{
  if (self->is_shown)
    g_printerr ("\r%*s\r", LINE_WIDTH, "");
  self->is_shown = FALSE;
}
