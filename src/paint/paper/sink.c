#include "config.h"

#include "paint/paper/sink.h"

#include <glib/gi18n.h>

gboolean
gs_sink_write (GsSink *self, gconstpointer data, gsize length)
{
  return self->error == NULL
         && g_output_stream_write_all (self->stream, data, length, NULL, self->cancellable,
                                       &self->error);
}

gboolean
gs_sink_report_progress (GsSink *self, double fraction)
{
  if (self->error != NULL || g_cancellable_set_error_if_cancelled (self->cancellable, &self->error))
    return FALSE;
  if (self->render->progress != NULL)
    self->render->progress (fraction, self->render->user_data);
  return TRUE;
}

void
gs_sink_fail (GsSink *self, const char *cause)
{
  if (self->error == NULL)
    g_set_error (&self->error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("Drawing failed: %s"), cause);
}

void
gs_sink_check_status (GsSink *self, cairo_status_t status)
{
  if (status != CAIRO_STATUS_SUCCESS)
    gs_sink_fail (self, cairo_status_to_string (status));
}
