#include "config.h"

#include "io/export/export.h"

#include "core/points/edge-paths.h"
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

static void
begin_border (GsWriter *self)
{
  if (!self->is_at_border && self->klass->begin_border != NULL)
    self->klass->begin_border (self);
  self->is_at_border = TRUE;
}

static void
begin_path (GsWriter *self, GsPoint point, gboolean is_closed)
{
  self->path = (GsWriterPath){ is_closed, point, 1 };
  self->klass->begin_path (self);
}

static void
add_to_path (GsWriter *self, GsPoint point)
{
  self->klass->add_to_path (self, point);
  self->path.n_points++;
}

/* A drawing has paths for outlines and circles for holes. */
static gboolean
write_record (const GsRecord *record, gpointer user_data)
{
  GsWriter *self = user_data;

  if (record->is_repeat && gs_format_is_drawing (self->export->format))
    return TRUE;
  if (self->klass->begin_path != NULL && record->n_points > 1)
    {
      begin_path (self, record->points[0], TRUE);
      for (int i = 1; i < record->n_points; i++)
        add_to_path (self, record->points[i]);
      self->klass->end_path (self);
    }
  else if (self->klass->circle != NULL && self->style.hole > 0)
    self->klass->circle (self, record->points[0], self->style.hole / 2);
  else
    self->klass->record (self, record);
  self->n_records++;
  self->position = record->position;
  return self->error == NULL;
}

static GsPoint
place (const GsWriter *self, GsLatticePoint corner)
{
  return gs_pose_apply (&self->pose, gs_frame_place (&self->source->frame, corner));
}

/* The outer edge of the cells is the border, unless the pattern has rings for that. */
static void
begin_edges (GsLatticePoint corner, gboolean is_outer_edge, gpointer user_data)
{
  GsWriter *self = user_data;

  if (is_outer_edge && self->border.n_rings == 0)
    begin_border (self);
  begin_path (self, place (self, corner), is_outer_edge);
}

static void
add_edge (GsLatticePoint corner, gpointer self)
{
  add_to_path (self, place (self, corner));
}

static void
end_edges (gpointer user_data)
{
  GsWriter *self = user_data;

  self->klass->end_path (self);
}

static gboolean
report_edges (double fraction, gpointer user_data)
{
  GsWriter *self = user_data;

  self->position = MAX (self->position, (gint64) (fraction * (double) self->source->n_positions));
  gs_writer_report (self);
  return self->error == NULL;
}

/* A circle or a polygon: a path has no arcs. */
static void
draw_ring (GsWriter *self, const GsRing *ring)
{
  const GsCurve *curves = ring->curves;

  if (ring->n_curves == 1)
    {
      self->klass->circle (self, gs_pose_apply (&self->pose, curves->centre), curves->radius);
      return;
    }
  begin_path (self, gs_pose_apply (&self->pose, curves[0].from), TRUE);
  for (int i = 1; i < ring->n_curves; i++)
    add_to_path (self, gs_pose_apply (&self->pose, curves[i].from));
  self->klass->end_path (self);
}

/* Its dots, holes or outlines, and then its border, so that a part is held in its sheet until its
 * inside is cut. */
static void
draw (GsWriter *self)
{
  const GsExportSource *source = self->source;
  const gboolean has_outlines = source->list == GS_LIST_OUTLINES;
  const gboolean is_loose =
      source->pattern != NULL && gs_pattern_has_loose_outlines (source->pattern);
  const GsPen pen = { begin_edges, add_edge, end_edges, report_edges, is_loose || !has_outlines };

  if (!has_outlines || is_loose)
    source->foreach (source, write_record, self);
  if ((has_outlines && !is_loose) || gs_point_grid_ends_with_cells (&self->style))
    gs_cell_set_trace (&source->cells, &pen, self);
  for (int i = 0; i < self->border.n_rings; i++)
    {
      begin_border (self);
      draw_ring (self, &self->border.rings[i]);
    }
}

gboolean
gs_export_write (const GsExport *self, GsSinkFunc sink, gpointer user_data, GError **error)
{
  g_autofree GsWriter *writer = gs_writer_new (self, writer_classes[self->format], sink, user_data);

  writer->klass->begin (writer);
  if (gs_format_is_drawing (self->format))
    draw (writer);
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

gboolean
gs_export_to_stream (GOutputStream *stream, gpointer self, GCancellable *cancellable,
                     GError **error)
{
  return gs_export_write (self, sink_to_stream, stream, error);
}

gboolean
gs_export_to_file (const GsExport *self, GFile *file, GError **error)
{
  return gs_file_write (file, gs_export_to_stream, (gpointer) self, self->cancellable, error);
}

char *
gs_export_to_text (const GsExport *self, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);

  if (!gs_export_write (self, gs_sink_to_string, text, error))
    return NULL;
  if (g_str_has_prefix (text->str, GS_BYTE_ORDER_MARK))
    g_string_erase (text, 0, strlen (GS_BYTE_ORDER_MARK));
  return g_string_free (g_steal_pointer (&text), FALSE);
}
