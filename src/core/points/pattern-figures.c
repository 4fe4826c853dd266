#include "core/points/pattern-figures.h"

#include "core/points/pattern-rows.h"

#include <math.h>

typedef struct
{
  const GsPose *pose;
  gboolean takes_cells; /* and not only their centres */
  GsPoint min, max;
} Bounds;

typedef struct
{
  gint64 count;
  double area;
  double perimeter;
} Total;

static void
include_site (const GsPattern *self, GsCell site, gpointer user_data)
{
  Bounds *bounds = user_data;
  GsPoint points[GS_MAX_OUTLINE];
  const int count = bounds->takes_cells
                        ? gs_frame_place_outline (&self->frame, self->tiling, site, points)
                        : gs_pattern_lay_flat (self, site, points);

  for (int i = 0; i < count; i++)
    gs_bounds_include (&bounds->min, &bounds->max, gs_pose_apply (bounds->pose, points[i]));
}

static Bounds
measure_bounds (const GsPattern *self, const GsPose *pose, gboolean takes_cells)
{
  Bounds bounds = { pose, takes_cells, { INFINITY, INFINITY }, { -INFINITY, -INFINITY } };
  const GsPoint half = self->border.half;
  double reach = takes_cells ? 0 : self->grid.hole / 2;

  if (self->grid.fill == GS_FILL_CIRCLE)
    {
      bounds.min = bounds.max = gs_pose_apply (pose, (GsPoint){ 0, 0 });
      reach = half.x;
    }
  else if (self->grid.fill == GS_FILL_RECTANGLE)
    {
      for (int i = 0; i < 4; i++)
        gs_bounds_include (
            &bounds.min, &bounds.max,
            gs_pose_apply (pose, (GsPoint){ i & 1 ? half.x : -half.x, i & 2 ? half.y : -half.y }));
      reach = 0;
    }
  else
    gs_pattern_foreach_outermost (self, include_site, &bounds);
  bounds.min = (GsPoint){ bounds.min.x - reach, bounds.min.y - reach };
  bounds.max = (GsPoint){ bounds.max.x + reach, bounds.max.y + reach };
  return bounds;
}

static gboolean
shows_cells (const GsPattern *self)
{
  return (self->grid.list != GS_LIST_VERTICES && self->grid.hole == 0)
         || gs_point_grid_ends_with_cells (&self->grid);
}

void
gs_pattern_measure_drawing (const GsPattern *self, GsPoint *min, GsPoint *max)
{
  g_return_if_fail (self != NULL && min != NULL && max != NULL);

  const Bounds bounds = measure_bounds (self, &self->pose, shows_cells (self));

  *min = bounds.min;
  *max = bounds.max;
}

void
gs_pattern_place_border (const GsPattern *self, GsPoint corners[4])
{
  g_return_if_fail (self != NULL && corners != NULL);

  const GsPoint half = self->border.half;

  for (int i = 0; i < 4; i++)
    corners[i] = gs_pose_apply (
        &self->pose, (GsPoint){ i == 1 || i == 2 ? half.x : -half.x, i >= 2 ? half.y : -half.y });
}

/* The length of the sides in @row that have no cell beyond them. */
static double
measure_bare_sides (const GsPattern *self, gint64 row)
{
  const GsTiling *tiling = self->tiling;
  const GsPatternRow runs = gs_pattern_get_row (self, row);
  double length = 0;

  for (int parity = 0; parity < 2; parity++)
    {
      const GsRun run = runs.held[parity];
      const GsCell cell = { run.first, row };
      GsPoint corners[GS_MAX_SIDES];
      const int count = gs_frame_place_outline (&self->frame, tiling, cell, corners);

      for (int side = 0; side < count && gs_run_count (run) > 0; side++)
        {
          const GsCell beyond = tiling->neighbour (tiling, cell, side);
          const GsRun other = gs_pattern_get_row (self, beyond.row).held[beyond.column & 1];
          const GsRun shared = { MAX (other.first, beyond.column),
                                 MIN (other.last, run.last + beyond.column - run.first) };

          length += (double) (gs_run_count (run) - gs_run_count (shared))
                    * gs_point_distance (corners[side], corners[(side + 1) % count]);
        }
    }
  return length;
}

/* Once round all cells. The inner rows of a block repeat after two. */
static double
measure_outer_edge (const GsPattern *self)
{
  const GsBox box = self->sites;
  const double inner_pairs = (double) (gs_box_rows (box) - 2) / 2;
  double length = 0;

  if (self->rows == NULL && gs_box_rows (box) > 2)
    return measure_bare_sides (self, box.first.row) + measure_bare_sides (self, box.last.row)
           + measure_bare_sides (self, box.first.row + 1) * ceil (inner_pairs)
           + measure_bare_sides (self, box.first.row + 2) * floor (inner_pairs);
  for (gint64 row = box.first.row; row <= box.last.row; row++)
    length += measure_bare_sides (self, row);
  return length;
}

static void
add_outline (const GsPattern *self, GsCell site, gpointer user_data)
{
  Total *total = user_data;
  GsPoint points[GS_MAX_OUTLINE];
  const int count = gs_pattern_lay_flat (self, site, points);

  total->count++;
  total->area += gs_outline_get_area (points, count);
  total->perimeter += gs_outline_get_perimeter (points, count);
}

static void
measure_outlines (const GsPattern *self, GsPatternFigures *figures)
{
  const gboolean has_extent = gs_point_grid_has_extent (&self->grid);
  GsPoint points[GS_MAX_SIDES];
  const int count = gs_pattern_lay_whole (self, (GsCell){ 0, 0 }, points);
  Total total = { 0 };

  gs_pattern_foreach_clipped (self, add_outline, &total);
  total.area += (double) (self->n_sites - total.count) * gs_outline_get_area (points, count);
  total.perimeter +=
      (double) (self->n_sites - total.count) * gs_outline_get_perimeter (points, count);

  if (!has_extent)
    figures->area = total.area / self->opening.x / self->opening.y;
  if (self->grid.gap > 0)
    figures->open_area = total.area;
  if (gs_pattern_has_loose_outlines (self))
    figures->cut_length = total.perimeter + (has_extent ? 0 : measure_outer_edge (self));
  else
    figures->cut_length = (total.perimeter + measure_outer_edge (self)) / 2;
}

GsPatternFigures
gs_pattern_measure (const GsPattern *self)
{
  g_return_val_if_fail (self != NULL, (GsPatternFigures){ 0 });

  const Bounds bounds = measure_bounds (self, &GS_POSE_NONE, shows_cells (self));
  const double hole = self->grid.hole;
  GsPatternFigures figures = {
    .size = { bounds.max.x - bounds.min.x, bounds.max.y - bounds.min.y },
    .open_area = (double) self->n_sites * G_PI * hole * hole / 4,
    .cut_length = (double) self->n_sites * G_PI * hole,
  };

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
      figures.area = gs_region_get_area (&self->border);
      figures.cut_length += figures.cut_length > 0 ? gs_region_get_perimeter (&self->border) : 0;
    }
  return figures;
}
