#include "io/export/export.h"

#include "io/export/writer.h"
#include "io/store/safe-file.h"

#include <string.h>

static const GsWriterClass *const writer_classes[] = {
  [GS_FORMAT_CSV] = &gs_table_writer, [GS_FORMAT_TSV] = &gs_table_writer,
  [GS_FORMAT_JSON] = &gs_json_writer, [GS_FORMAT_GEOJSON] = &gs_geojson_writer,
  [GS_FORMAT_SVG] = &gs_svg_writer,   [GS_FORMAT_DXF] = &gs_dxf_writer,
};

static gboolean
write_record (const GsRecord *record, gpointer user_data)
{
  GsWriter *writer = user_data;

  writer->klass->record (writer, record);
  writer->n_records++;
  writer->position = record->position;
  return writer->error == NULL;
}

static void
begin_path (GsLatticePoint point, gboolean is_border, gpointer user_data)
{
  GsWriter *writer = user_data;

  writer->path = (GsWriterPath){ is_border, gs_frame_place (&writer->source->frame, point), 1 };
  writer->klass->begin_path (writer);
}

static void
add_to_path (GsLatticePoint point, gpointer user_data)
{
  GsWriter *writer = user_data;

  writer->klass->add_to_path (writer, gs_frame_place (&writer->source->frame, point));
  writer->path.n_points++;
}

static void
end_path (gpointer user_data)
{
  GsWriter *writer = user_data;

  writer->klass->end_path (writer);
}

static gboolean
report_paths (double fraction, gpointer user_data)
{
  GsWriter *writer = user_data;

  writer->position = (gint64) (fraction * (double) writer->source->n_positions);
  gs_writer_report (writer);
  return writer->error == NULL;
}

gboolean
gs_export_write (const GsExport *self, GsSinkFunc sink, gpointer user_data, GError **error)
{
  static const GsPen pen = { begin_path, add_to_path, end_path, report_paths };
  g_autofree GsWriter *writer = gs_writer_new (self, writer_classes[self->format], sink, user_data);

  writer->klass->begin (writer);
  if (self->source->list == GS_LIST_OUTLINES && writer->klass->begin_path != NULL)
    gs_cell_set_trace (&self->source->cells, &pen, writer);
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
