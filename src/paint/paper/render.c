#include "config.h"

#include "paint/paper/render.h"

#include "paint/paper/writers.h"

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
  g_return_val_if_fail (name != NULL, FALSE);
  g_return_val_if_fail (output != NULL, FALSE);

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
gs_render_write (GOutputStream *stream, gpointer render, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (G_IS_OUTPUT_STREAM (stream), FALSE);
  g_return_val_if_fail (render != NULL, FALSE);

  static void (*const writers[]) (GsSink *) = { gs_write_png, gs_write_svg, gs_write_pdf };
  GsSink sink = { render, stream, cancellable };

  g_return_val_if_fail (sink.render->layout.output != GS_OUTPUT_PRINTER, FALSE);

  writers[sink.render->layout.output](&sink);
  if (gs_sink_report_progress (&sink, 1))
    return TRUE;
  g_propagate_error (error, sink.error);
  return FALSE;
}
