#include "config.h"

#include "paint/paper/sink.h"

#include <glib/gi18n.h>
#include <string.h>

const GsChoice gs_output_choices[] = {
  { "png", N_ ("PNG") },
  { "svg", N_ ("SVG") },
  { "pdf", N_ ("PDF") },
  { NULL },
};

gboolean
gs_output_for_name (const char *name, GsOutput *output, GError **error)
{
  const char *dot = strrchr (name, '.');

  for (GsOutput each = 0; dot != NULL && gs_output_choices[each].word != NULL; each++)
    if (g_ascii_strcasecmp (dot + 1, gs_output_choices[each].word) == 0)
      {
        *output = each;
        return TRUE;
      }
  return gs_fail (error, GS_ERROR_VALUE, _ ("The name must end in .png, .svg or .pdf"));
}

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

gboolean
gs_render_write (GOutputStream *stream, gpointer render, GCancellable *cancellable, GError **error)
{
  static void (*const writers[]) (GsSink *) = { gs_write_png, gs_write_svg, gs_write_pdf };
  GsSink sink = { render, stream, cancellable };

  g_return_val_if_fail (sink.render->layout.output != GS_OUTPUT_PRINTER, FALSE);

  writers[sink.render->layout.output](&sink);
  if (gs_sink_report_progress (&sink, 1))
    return TRUE;
  g_propagate_error (error, sink.error);
  return FALSE;
}
