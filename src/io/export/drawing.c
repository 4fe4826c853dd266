/* The order of a drawing, whatever its format. The border comes last, so that a part is held in its
 * sheet until its inside is cut. */
#include "io/export/writer.h"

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

static void
draw_outline (GsWriter *self, const GsPoint *points, int count)
{
  begin_path (self, points[0], TRUE);
  for (int i = 1; i < count; i++)
    add_to_path (self, points[i]);
  self->klass->end_path (self);
}

static gboolean
draw_record (const GsRecord *record, gpointer user_data)
{
  GsWriter *self = user_data;

  if (record->n_points > 1)
    draw_outline (self, record->points, record->n_points);
  else if (self->style.hole > 0)
    self->klass->circle (self, record->points[0], self->style.hole / 2);
  else
    self->klass->record (self, record);
  return gs_writer_count_record (self, record);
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

void
gs_writer_draw (GsWriter *self)
{
  const GsExportSource *source = self->source;
  const gboolean has_outlines = source->list == GS_LIST_OUTLINES;
  const gboolean is_loose =
      source->pattern != NULL && gs_pattern_has_loose_outlines (source->pattern);
  const GsPen pen = { begin_edges, add_edge, end_edges, report_edges, is_loose || !has_outlines };

  if (!has_outlines || is_loose)
    source->foreach (source, draw_record, self);
  if ((has_outlines && !is_loose) || gs_point_grid_ends_with_cells (&self->style))
    gs_cell_set_trace (&source->cells, &pen, self);
  for (int i = 0; i < self->border.n_rings; i++)
    {
      begin_border (self);
      draw_ring (self, &self->border.rings[i]);
    }
}
