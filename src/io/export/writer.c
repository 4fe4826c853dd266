#include "io/export/writer.h"

#include "core/base/amount-text.h"
#include "core/points/point-input.h"

#include <string.h>

GsWriter *
gs_writer_new (const GsExport *export, const GsWriterClass *klass, GsSinkFunc sink,
               gpointer sink_data)
{
  GsWriter *self = g_new0 (GsWriter, 1);

  self->klass = klass;
  self->export = export;
  self->source = export->source;
  self->mark = export->has_decimal_comma && gs_format_is_table (export->format) ? ',' : '.';
  self->separator = self->mark == ',' ? ';' : ',';
  if (export->format == GS_FORMAT_TSV)
    self->separator = '\t';
  gs_point_grid_init (&self->style);
  self->pose = GS_POSE_NONE;
  if (self->source->pattern != NULL)
    {
      self->style = self->source->pattern->grid;
      self->pose = self->source->pattern->pose;
      self->border = self->source->pattern->border;
    }
  self->sink = sink;
  self->sink_data = sink_data;
  self->next = self->buffer;
  return self;
}

gboolean
gs_sink_to_string (const char *bytes, gsize count, gpointer text, GError **error)
{
  g_string_append_len (text, bytes, (gssize) count);
  return TRUE;
}

void
gs_writer_report (GsWriter *self)
{
  if (self->error != NULL)
    return;
  if (self->export->progress != NULL)
    self->export->progress ((double) self->position / (double) self->source->n_positions,
                            self->export->progress_data);
  g_cancellable_set_error_if_cancelled (self->export->cancellable, &self->error);
}

void
gs_writer_flush (GsWriter *self)
{
  gs_writer_report (self);
  if (self->error == NULL)
    self->sink (self->buffer, self->next - self->buffer, self->sink_data, &self->error);
  self->next = self->buffer;
}

void
gs_writer_put (GsWriter *self, const char *text)
{
  for (gsize left = strlen (text); left > 0;)
    {
      const gsize count = MIN (left, GS_WRITER_BYTES);

      self->next = mempcpy (gs_writer_reserve (self, count), text, count);
      text += count;
      left -= count;
    }
}

void
gs_writer_put_amount (GsWriter *self, GsAmount amount)
{
  if (amount.denominator == 1 && ABS (amount.numerator) <= G_MAXINT64)
    {
      gs_writer_put_whole (self, (gint64) amount.numerator);
      return;
    }

  g_autofree char *text = gs_amount_to_decimal (amount);

  gs_writer_put (self, g_strdelimit (text, ".", self->mark));
}

void
gs_writer_printf (GsWriter *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);

  g_autofree char *text = g_strdup_vprintf (format, arguments);

  va_end (arguments);
  gs_writer_put (self, text);
}

GsSizeText
gs_size_text_make (double value)
{
  GsSizeText size;

  g_ascii_formatd (size.text, sizeof size.text, "%.15g", value == 0 ? 0 : value);
  return size;
}
