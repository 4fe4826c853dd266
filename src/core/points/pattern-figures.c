#include "core/points/pattern-figures.h"

#include "core/points/pattern-sites.h"

#include <math.h>

static void
measure_bounds (const GsPattern *self, const GsPose *pose, GsPoint *min, GsPoint *max)
{
  const GsPointGrid *grid = &self->grid;
  const gboolean shows_cells =
      (grid->list != GS_LIST_VERTICES && grid->hole == 0) || gs_point_grid_ends_with_cells (grid);
  const double reach = shows_cells ? 0 : grid->hole / 2;

  if (self->border.n_rings > 0)
    {
      gs_region_get_bounds (&self->border, pose, min, max);
      return;
    }
  gs_pattern_get_bounds (self, pose, shows_cells, min, max);
  *min = (GsPoint){ min->x - reach, min->y - reach };
  *max = (GsPoint){ max->x + reach, max->y + reach };
}

void
gs_pattern_measure_drawing (const GsPattern *self, GsPoint *min, GsPoint *max)
{
  g_return_if_fail (self != NULL && min != NULL && max != NULL);

  measure_bounds (self, &self->pose, min, max);
}

/* How many it holds of @count sites, in every other column from @first. */
static gint64
count_held (const GsPattern *self, GsCell first, gint64 count)
{
  const GsBox wanted = { first, { first.column + 2 * (count - 1), first.row } };
  gint64 n_held = 0;

  for (gint64 index = gs_pattern_find_run (self, first); index < self->n_runs; index++)
    {
      const GsRun run = gs_pattern_get_run (self, index);
      const GsBox both = gs_box_intersect (wanted, run.sites);

      if (gs_box_is_empty (both))
        break;
      if ((run.sites.first.column - first.column) % run.step == 0)
        n_held += (gs_box_columns (both) + ((both.first.column - first.column) % 2 == 0)) / 2;
    }
  return n_held;
}

/* The length of the sides in a run that have no cell beyond them. Every other cell is alike. */
static double
measure_bare_sides (const GsPattern *self, gint64 index)
{
  const GsTiling *tiling = self->tiling;
  const GsRun run = gs_pattern_get_run (self, index);
  const GsCell first = run.sites.first, last = run.sites.last;
  double length = 0;

  for (GsCell cell = first; cell.column <= MIN (first.column + 1, last.column);
       cell.column += run.step)
    {
      const gint64 n_alike = (last.column - cell.column) / 2 + 1;
      GsPoint corners[GS_MAX_SIDES];
      const int count = gs_frame_place_outline (&self->frame, tiling, cell, corners);

      for (int side = 0; side < count; side++)
        length +=
            (double) (n_alike - count_held (self, tiling->neighbour (tiling, cell, side), n_alike))
            * gs_point_distance (corners[side], corners[(side + 1) % count]);
    }
  return length;
}

/* Once round all cells. The inner rows of a block repeat after two. */
static double
measure_outer_edge (const GsPattern *self)
{
  const double inner_pairs = (double) (self->n_runs - 2) / 2;
  double length = 0;

  if (self->runs == NULL && self->n_runs > 2)
    return measure_bare_sides (self, 0) + measure_bare_sides (self, self->n_runs - 1)
           + measure_bare_sides (self, 1) * ceil (inner_pairs)
           + measure_bare_sides (self, 2) * floor (inner_pairs);
  for (gint64 index = 0; index < self->n_runs; index++)
    length += measure_bare_sides (self, index);
  return length;
}

static void
measure_outlines (const GsPattern *self, GsPatternFigures *figures)
{
  const gboolean has_extent = gs_point_grid_has_extent (&self->grid);
  GsPoint points[GS_MAX_OUTLINE];
  gint64 n_whole = self->n_sites;
  double area = 0, perimeter = 0;

  for (gint64 index = 0; self->runs != NULL && index < self->n_runs; index++)
    if (self->runs[index].is_clipped)
      {
        const int count = gs_pattern_lay_flat (self, self->runs[index].sites.first, points);

        n_whole--;
        area += gs_outline_get_area (points, count);
        perimeter += gs_outline_get_perimeter (points, count);
      }

  const int count = gs_pattern_lay_whole (self, (GsCell){ 0, 0 }, points);

  area += (double) n_whole * gs_outline_get_area (points, count);
  perimeter += (double) n_whole * gs_outline_get_perimeter (points, count);
  if (!has_extent)
    figures->area = area / self->opening.x / self->opening.y;
  if (self->grid.gap > 0)
    figures->open_area = area;
  if (gs_pattern_has_loose_outlines (self))
    figures->cut_length = perimeter + (has_extent ? 0 : measure_outer_edge (self));
  else
    figures->cut_length = (perimeter + measure_outer_edge (self)) / 2;
}

GsPatternFigures
gs_pattern_measure (const GsPattern *self)
{
  g_return_val_if_fail (self != NULL, (GsPatternFigures){ 0 });

  const double hole = self->grid.hole;
  GsPatternFigures figures = {
    .open_area = (double) self->n_sites * G_PI * hole * hole / 4,
    .cut_length = (double) self->n_sites * G_PI * hole,
  };
  GsPoint min, max;

  measure_bounds (self, &GS_POSE_NONE, &min, &max);
  figures.size = gs_point_subtract (max, min);
  if (self->grid.list == GS_LIST_OUTLINES)
    measure_outlines (self, &figures);
  else if (gs_point_grid_ends_with_cells (&self->grid))
    {
      GsPoint corners[GS_MAX_SIDES];
      const int count =
          gs_frame_place_outline (&self->frame, self->tiling, (GsCell){ 0, 0 }, corners);

      figures.area = (double) self->n_sites * gs_outline_get_area (corners, count);
      figures.cut_length += measure_outer_edge (self);
    }
  if (gs_point_grid_has_extent (&self->grid))
    {
      double perimeter;

      gs_region_measure (&self->border, &figures.area, &perimeter);
      figures.cut_length += figures.cut_length > 0 ? perimeter : 0;
    }
  return figures;
}
