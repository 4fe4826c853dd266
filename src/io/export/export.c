#include "config.h"

#include "io/export/export.h"

#include "io/base/safe-file.h"
#include "io/export/writer.h"

#include <glib/gi18n.h>
#include <string.h>

static const GsWriterClass *const writer_classes[] = {
  [GS_FORMAT_CSV] = &gs_table_writer, [GS_FORMAT_TSV] = &gs_table_writer,
  [GS_FORMAT_JSON] = &gs_json_writer, [GS_FORMAT_GEOJSON] = &gs_geojson_writer,
  [GS_FORMAT_SVG] = &gs_svg_writer,   [GS_FORMAT_DXF] = &gs_dxf_writer,
};

static gboolean
is_table (gconstpointer owner)
{
  const GsExport *export = owner;

  return gs_format_is_table (export->format);
}

const GsSetting gs_export_settings[] = {
  { "format", N_ ("Format"), N_ ("The format, unless the output’s ending gives it"),
    GS_FIELD (GsExport, format), GS_AS_CHOICE (gs_format_choices), .fallback = "csv" },
  { "decimal-comma", N_ ("Decimal Comma"),
    N_ ("Write decimal commas in CSV and TSV, and semicolons between the fields of CSV"),
    .help = N_ ("1,5 and semicolons, for European spreadsheets"),
    GS_FIELD (GsExport, has_decimal_comma), GS_AS_FLAG, .fallback = "false", .applies = is_table },
  { NULL },
};

static gboolean
write_record (const GsRecord *record, gpointer user_data)
{
  GsWriter *writer = user_data;

  writer->klass->record (writer, record);
  return gs_writer_count_record (writer, record);
}

gboolean
gs_export_write (const GsExport *self, GsSinkFunc sink, gpointer user_data, GError **error)
{
  g_autofree GsWriter *writer = gs_writer_new (self, writer_classes[self->format], sink, user_data);

  writer->klass->begin (writer);
  if (gs_format_is_drawing (self->format))
    gs_writer_draw (writer);
  else
    self->source->foreach (self->source, write_record, writer);
  gs_writer_put (writer, writer->klass->ending);
  writer->position = self->source->n_positions;
  gs_writer_flush (writer);

  if (writer->error == NULL)
    return TRUE;
  g_propagate_error (error, writer->error);
  return FALSE;
}

static gboolean
sink_to_stream (const char *bytes, gsize count, gpointer stream, GError **error)
{
  return g_output_stream_write_all (stream, bytes, count, NULL, NULL, error);
}

static gboolean
write_to_stream (GOutputStream *stream, gpointer self, GCancellable *cancellable, GError **error)
{
  return gs_export_write (self, sink_to_stream, stream, error);
}

gboolean
gs_export_to_file (const GsExport *self, GFile *file, GError **error)
{
  GsExport copy = *self;

  return gs_file_write (file, write_to_stream, &copy, self->cancellable, error);
}

static gboolean
sink_to_string (const char *bytes, gsize count, gpointer text, GError **error)
{
  g_string_append_len (text, bytes, (gssize) count);
  return TRUE;
}

char *
gs_export_to_text (const GsExport *self, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);

  if (!gs_export_write (self, sink_to_string, text, error))
    return NULL;
  if (g_str_has_prefix (text->str, GS_BYTE_ORDER_MARK))
    g_string_erase (text, 0, strlen (GS_BYTE_ORDER_MARK));
  return g_string_free (g_steal_pointer (&text), FALSE);
}
