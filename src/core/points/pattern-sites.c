#include "core/points/pattern-sites.h"

int
gs_pattern_count_whole_points (const GsPattern *self)
{
  return self->grid.list == GS_LIST_OUTLINES ? self->tiling->n_sides : 1;
}

GsRun
gs_pattern_get_run (const GsPattern *self, gint64 index)
{
  if (self->runs != NULL)
    return self->runs[index];

  const int points_per_site = gs_pattern_count_whole_points (self);
  const gint64 before = index * gs_box_columns (self->sites);
  GsRun run = { self->sites, 1, points_per_site, FALSE, before, before * points_per_site };

  run.sites.first.row = run.sites.last.row = self->sites.first.row + index;
  return run;
}

/* Of a pattern with runs, and a @site in a row of its box. */
static inline gint64
bisect_row (const GsPattern *self, GsCell site)
{
  const gint64 *starts = &self->row_starts[site.row - self->sites.first.row];
  gint64 index = starts[0], past = starts[1];

  while (index < past)
    {
      const gint64 middle = (index + past) >> 1;

      if (self->runs[middle].sites.last.column < site.column)
        index = middle + 1;
      else
        past = middle;
    }
  return index;
}

gint64
gs_pattern_find_run (const GsPattern *self, GsCell site)
{
  if (site.row < self->sites.first.row || site.row > self->sites.last.row)
    return site.row < self->sites.first.row ? 0 : self->n_runs;
  if (self->runs != NULL)
    return bisect_row (self, site);
  return site.row - self->sites.first.row + (site.column > self->sites.last.column);
}

gboolean
gs_pattern_holds (const GsPattern *self, GsCell site)
{
  if (self->runs == NULL || !gs_box_contains (self->sites, site))
    return gs_box_contains (self->sites, site);

  const GsRun *run = &self->runs[bisect_row (self, site)];

  return run < self->runs + self->n_runs && gs_box_contains (run->sites, site)
         && (run->step == 1 || (site.column - run->sites.first.column) % 2 == 0);
}

static gboolean
holds_cell (gconstpointer self, GsCell cell)
{
  return gs_pattern_holds (self, cell);
}

GsCellSet
gs_pattern_get_cells (const GsPattern *self)
{
  return (GsCellSet){ self->tiling, self->sites, .test = self->runs != NULL ? holds_cell : NULL,
                      .test_data = self };
}

int
gs_pattern_lay_whole (const GsPattern *self, GsCell site, GsPoint *points)
{
  const GsTiling *tiling = self->tiling;
  const GsPoint spot =
      gs_frame_place (&self->frame, self->grid.list == GS_LIST_VERTICES
                                        ? gs_point_grid_index_to_vertex (&self->grid, site)
                                        : tiling->centre (tiling, site));

  points[0] = spot;
  if (self->grid.list != GS_LIST_OUTLINES)
    return 1;
  gs_frame_place_outline (&self->frame, tiling, site, points);
  for (int i = 0; i < tiling->n_sides && self->grid.gap > 0; i++)
    points[i] = (GsPoint){ spot.x + (points[i].x - spot.x) * self->opening.x,
                           spot.y + (points[i].y - spot.y) * self->opening.y };
  return tiling->n_sides;
}

int
gs_pattern_lay_flat (const GsPattern *self, GsCell site, GsPoint points[GS_MAX_OUTLINE])
{
  const int count = gs_pattern_lay_whole (self, site, points);

  if (self->grid.rim == GS_RIM_WHOLE || gs_region_holds (&self->inside, points, count))
    return count;
  return gs_region_clip (&self->inside, points, count);
}

int
gs_pattern_place (const GsPattern *self, GsCell site, GsPoint points[GS_MAX_OUTLINE])
{
  const int count = gs_pattern_lay_flat (self, site, points);

  for (int i = 0; i < count; i++)
    points[i] = gs_pose_apply (&self->pose, points[i]);
  for (int i = 1; i < count - i && self->grid.y_axis == GS_Y_DOWN; i++)
    {
      const GsPoint point = points[i];

      points[i] = points[count - i];
      points[count - i] = point;
    }
  return count;
}

GsPatternPoint
gs_pattern_get (const GsPattern *self, gint64 position)
{
  g_return_val_if_fail (self != NULL && position >= 0 && position < self->n_points,
                        (GsPatternPoint){ 0 });

  gint64 index = 0, past = self->n_runs;
  GsPoint points[GS_MAX_OUTLINE] = { 0 };

  while (past - index > 1)
    {
      const gint64 middle = (index + past) / 2;

      if (gs_pattern_get_run (self, middle).points_before <= position)
        index = middle;
      else
        past = middle;
    }

  const GsRun run = gs_pattern_get_run (self, index);
  const gint64 along = (position - run.points_before) / run.points_per_site;
  const int corner = (int) ((position - run.points_before) % run.points_per_site);
  const GsCell site = { run.sites.first.column + along * run.step, run.sites.first.row };

  gs_pattern_place (self, site, points);
  return (GsPatternPoint){ site, run.sites_before + along, corner, points[corner] };
}

GsCell
gs_pattern_pick (const GsPattern *self, GsPoint point)
{
  const GsTiling *tiling = self->tiling;
  const GsFrame *frame = &self->frame;
  const double x = point.x / frame->length.x * frame->steps.x + (double) frame->anchor.x;
  const double y = point.y / frame->length.y * frame->steps.y + (double) frame->anchor.y;
  const GsCell cell =
      gs_tiling_pick (tiling, (GsPoint){ x * tiling->lattice_unit.x, y * tiling->lattice_unit.y });

  if (self->grid.list != GS_LIST_VERTICES)
    return cell;
  return gs_point_grid_vertex_to_index (&self->grid, tiling->centre (tiling, cell));
}

GsBox
gs_pattern_cover (const GsPattern *self, GsPoint a, GsPoint b)
{
  g_return_val_if_fail (self != NULL, GS_BOX_EMPTY);

  const GsPoint corners[] = { a, b, { a.x, b.y }, { b.x, a.y } };
  GsBox box = GS_BOX_EMPTY;

  for (gsize i = 0; i < G_N_ELEMENTS (corners); i++)
    box = gs_box_include (box, gs_pattern_pick (self, gs_pose_undo (&self->pose, corners[i])));
  return gs_box_intersect (gs_box_grow (box, 2), self->sites);
}

GsBox
gs_pattern_cover_row (const GsPattern *self, gint64 row)
{
  g_return_val_if_fail (self != NULL, GS_BOX_EMPTY);

  const gint64 first = gs_pattern_find_run (self, (GsCell){ G_MININT64, row });
  const gint64 past = gs_pattern_find_run (self, (GsCell){ G_MAXINT64, row });

  if (first == past)
    return GS_BOX_EMPTY;
  return gs_box_union (gs_pattern_get_run (self, first).sites,
                       gs_pattern_get_run (self, past - 1).sites);
}

gint64
gs_pattern_find (const GsPattern *self, GsPoint point)
{
  g_return_val_if_fail (self != NULL, -1);

  const GsBox near = gs_pattern_cover (self, point, point);
  GsPoint points[GS_MAX_OUTLINE];
  GsPatternPoint nearest = { .corner = -1 };
  double least = INFINITY;

  for (GsCell site = near.first; site.row <= near.last.row; site.row++)
    for (site.column = near.first.column; site.column <= near.last.column; site.column++)
      {
        const int count = gs_pattern_holds (self, site) ? gs_pattern_place (self, site, points) : 0;

        for (int i = 0; i < count; i++)
          if (gs_point_distance (points[i], point) < least)
            {
              least = gs_point_distance (points[i], point);
              nearest = (GsPatternPoint){ .site = site, .corner = i };
            }
      }
  if (nearest.corner < 0)
    return -1;

  const GsRun run = gs_pattern_get_run (self, gs_pattern_find_run (self, nearest.site));

  return run.points_before
         + (nearest.site.column - run.sites.first.column) / run.step * run.points_per_site
         + nearest.corner;
}

/* Sites repeat after two columns, and the rows of a full box after two, so the two at each end
 * reach as far as any. Of 0 to @last, returns the next after @i that is one of those. */
static gint64
skip_middle (gint64 i, gint64 last)
{
  return i == 0 ? 1 : MAX (i + 1, last - 1);
}

void
gs_pattern_get_bounds (const GsPattern *self, const GsPose *pose, gboolean takes_cells,
                       GsPoint *min, GsPoint *max)
{
  GsPoint points[GS_MAX_OUTLINE];

  *min = (GsPoint){ INFINITY, INFINITY };
  *max = (GsPoint){ -INFINITY, -INFINITY };
  for (gint64 index = 0; index < self->n_runs;
       index = self->runs != NULL ? index + 1 : skip_middle (index, self->n_runs - 1))
    {
      const GsRun run = gs_pattern_get_run (self, index);
      const gint64 last = (run.sites.last.column - run.sites.first.column) / run.step;

      for (gint64 along = 0; along <= last; along = skip_middle (along, last))
        {
          const GsCell site = { run.sites.first.column + along * run.step, run.sites.first.row };
          const int count = takes_cells
                                ? gs_frame_place_outline (&self->frame, self->tiling, site, points)
                                : gs_pattern_lay_flat (self, site, points);

          for (int i = 0; i < count; i++)
            gs_bounds_include (min, max, gs_pose_apply (pose, points[i]));
        }
    }
}
