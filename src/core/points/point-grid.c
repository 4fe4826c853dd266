#include "config.h"

#include "core/points/point-grid.h"

#include "core/amount-text.h"
#include "core/error.h"
#include "core/unit.h"

#include <glib/gi18n.h>
#include <math.h>

#define SQRT3 1.7320508075688772935

/* How a shape lies on the lattice of its tiling. */
typedef struct
{
  GsGrid grid;
  GsCell first_cell;
  GsLatticePoint anchors[3];  /* by GsAnchor; the first is also the first vertex */
  GsLatticePoint vertex_step; /* from one column, and one row, of vertices to the next */
  GsLatticePoint odd_shift;   /* of the vertices in odd rows; on hexes, with an odd column + row */
  double sizes[3];            /* by GsSizeKind, at side 1 */
} Layout;

#define BOX_LAYOUT                                                                                 \
  .grid = GS_GRID_SQUARE, .anchors = { { -1, -1 } }, .vertex_step = { 2, 2 },                      \
  .sizes = { 1, 1, G_SQRT2 }

static const Layout layouts[] = {
  [GS_SHAPE_SQUARE] = { BOX_LAYOUT },
  [GS_SHAPE_RECTANGLE] = { BOX_LAYOUT },
  /* Rows count upward here, so the triangle that stands on its base is the map's second. */
  [GS_SHAPE_TRIANGLE] = { .grid = GS_GRID_TRIANGLE,
                          .first_cell = { 1, 0 },
                          .anchors = { { 0, -2 }, { 1, -1 } },
                          .vertex_step = { 2, 3 },
                          .odd_shift = { 1, 0 },
                          .sizes = { 1, 1 / SQRT3, 2 / SQRT3 } },
  [GS_SHAPE_HEX_FLAT] = { .grid = GS_GRID_HEX_FLAT,
                          .anchors = { { -1, -1 }, { 0, 0 }, { -2, 0 } },
                          .vertex_step = { 3, 1 },
                          .odd_shift = { -1, 0 },
                          .sizes = { 1, SQRT3, 2 } },
  [GS_SHAPE_HEX_POINTY] = { .grid = GS_GRID_HEX_POINTY,
                            .anchors = { { -1, -1 }, { 0, 0 }, { 0, -2 } },
                            .vertex_step = { 1, 3 },
                            .odd_shift = { 0, -1 },
                            .sizes = { 1, SQRT3, 2 } },
};

const GsTiling *
gs_point_grid_get_tiling (const GsPointGrid *self)
{
  return gs_tiling_get (layouts[self->shape].grid, GS_STAGGER_ODD);
}

GsBox
gs_point_grid_get_cells (const GsPointGrid *self)
{
  const GsCell first = layouts[self->shape].first_cell;

  return (GsBox){ first, { first.column + self->columns - 1, first.row + self->rows - 1 } };
}

double
gs_point_grid_get_size (const GsPointGrid *self, GsSizeKind kind)
{
  const double *sizes = layouts[self->shape].sizes;

  return kind == self->size_kind ? self->size : self->size / sizes[self->size_kind] * sizes[kind];
}

GsFrame
gs_point_grid_get_frame (const GsPointGrid *self)
{
  const double side = gs_point_grid_get_size (self, GS_SIZE_SIDE);
  const double flats = gs_point_grid_get_size (self, GS_SIZE_ACROSS_FLATS);
  GsFrame frame = {
    layouts[self->shape].anchors[self->anchor], self->origin, { 2, 2 }, { side, side }
  };

  switch (self->shape)
    {
    case GS_SHAPE_SQUARE:
      break;
    case GS_SHAPE_RECTANGLE:
      frame.length = (GsPoint){ self->width, self->height };
      break;
    case GS_SHAPE_TRIANGLE:
      frame.steps.y = 3;
      frame.length.y = self->size_kind == GS_SIZE_SIDE ? side * SQRT3 / 2 : flats * 1.5;
      break;
    case GS_SHAPE_HEX_FLAT:
      frame.length.y = flats;
      break;
    case GS_SHAPE_HEX_POINTY:
      frame.length.x = flats;
      break;
    }
  if (self->y_axis == GS_Y_DOWN)
    frame.length.y = -frame.length.y;
  return frame;
}

gboolean
gs_point_grid_convert (GsPointGrid *self, const char *unit)
{
  double *const lengths[] = { &self->size, &self->width, &self->height, &self->origin.x,
                              &self->origin.y };
  GsAmount factor;

  if (!gs_unit_convert (GS_WHOLE (1), self->unit, unit, &factor))
    return FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS (lengths); i++)
    *lengths[i] = *lengths[i] * (double) factor.numerator / (double) factor.denominator;
  g_strlcpy (self->unit, unit, sizeof self->unit);
  return TRUE;
}

static int
count_points_per_index (const GsPointGrid *self)
{
  return self->list == GS_LIST_OUTLINES ? gs_point_grid_get_tiling (self)->n_sides : 1;
}

gint64
gs_point_grid_count (const GsPointGrid *self)
{
  return self->columns * self->rows * count_points_per_index (self);
}

gboolean
gs_point_count_check (GsWide count, GError **error)
{
  if (count <= GS_MAX_POINTS)
    return TRUE;

  g_autofree char *figure = gs_count_to_display (count);

  return gs_fail (error, GS_ERROR_LIMIT, _ ("That is %s points, past the limit of 100,000,000"),
                  figure);
}

GsLatticePoint
gs_point_grid_index_to_vertex (const GsPointGrid *self, GsCell index)
{
  const Layout *layout = &layouts[self->shape];
  const GsLatticePoint first = layout->anchors[GS_ANCHOR_CORNER];
  const gint64 odd = (index.row + (self->shape == GS_SHAPE_TRIANGLE ? 0 : index.column)) & 1;

  return (GsLatticePoint){
    first.x + index.column * layout->vertex_step.x + odd * layout->odd_shift.x,
    first.y + index.row * layout->vertex_step.y + odd * layout->odd_shift.y,
  };
}

GsCell
gs_point_grid_vertex_to_index (const GsPointGrid *self, GsLatticePoint vertex)
{
  const Layout *layout = &layouts[self->shape];
  const GsLatticePoint first = layout->anchors[GS_ANCHOR_CORNER];

  return (GsCell){
    gs_floor_div (vertex.x - first.x - MIN (layout->odd_shift.x, 0), layout->vertex_step.x),
    gs_floor_div (vertex.y - first.y - MIN (layout->odd_shift.y, 0), layout->vertex_step.y),
  };
}

int
gs_point_grid_place (const GsPointGrid *self, const GsFrame *frame, GsCell index,
                     GsPoint points[GS_MAX_SIDES])
{
  if (self->list == GS_LIST_VERTICES)
    {
      points[0] = gs_frame_place (frame, gs_point_grid_index_to_vertex (self, index));
      return 1;
    }

  const GsTiling *tiling = gs_point_grid_get_tiling (self);
  const GsCell first = layouts[self->shape].first_cell;
  const GsCell cell = { first.column + index.column, first.row + index.row };

  if (self->list == GS_LIST_OUTLINES)
    return gs_frame_place_outline (frame, tiling, cell, points);
  points[0] = gs_frame_place (frame, tiling->centre (tiling, cell));
  return 1;
}

GsGridPoint
gs_point_grid_get (const GsPointGrid *self, gint64 position)
{
  const GsFrame frame = gs_point_grid_get_frame (self);
  const int share = count_points_per_index (self);
  const GsCell index = { position / share % self->columns, position / share / self->columns };
  const int corner = (int) (position % share);
  GsPoint points[GS_MAX_SIDES] = { 0 };

  gs_point_grid_place (self, &frame, index, points);
  return (GsGridPoint){ index, corner, points[corner] };
}

GsBox
gs_point_grid_cover (const GsPointGrid *self, GsPoint a, GsPoint b)
{
  const GsTiling *tiling = gs_point_grid_get_tiling (self);
  const GsFrame frame = gs_point_grid_get_frame (self);
  const GsCell first = layouts[self->shape].first_cell;
  const GsPoint ends[] = { a, b };
  GsBox box = GS_BOX_EMPTY;

  for (gsize i = 0; i < G_N_ELEMENTS (ends); i++)
    {
      const GsCell cell = gs_tiling_pick (tiling, gs_frame_to_map (&frame, tiling, ends[i]));
      const GsCell index = { cell.column - first.column, cell.row - first.row };

      box = gs_box_include (box, self->list == GS_LIST_VERTICES ? gs_point_grid_vertex_to_index (
                                     self, tiling->centre (tiling, cell))
                                                                : index);
    }
  return gs_box_intersect (gs_box_grow (box, 2),
                           (GsBox){ { 0, 0 }, { self->columns - 1, self->rows - 1 } });
}

gint64
gs_point_grid_find (const GsPointGrid *self, GsPoint point)
{
  const GsBox near = gs_point_grid_cover (self, point, point);
  const int share = count_points_per_index (self);
  double least = INFINITY;
  gint64 nearest = -1;

  for (gint64 row = near.first.row; row <= near.last.row; row++)
    for (gint64 i = near.first.column * share; i < (near.last.column + 1) * share; i++)
      {
        const gint64 position = row * self->columns * share + i;
        const GsPoint at = gs_point_grid_get (self, position).at;
        const double gap = gs_point_distance (at, point);

        if (gap < least)
          {
            least = gap;
            nearest = position;
          }
      }
  return nearest;
}

void
gs_point_grid_measure (const GsPointGrid *self, GsPoint *min, GsPoint *max)
{
  const GsFrame frame = gs_point_grid_get_frame (self);

  if (self->list != GS_LIST_VERTICES)
    {
      gs_frame_measure_box (&frame, gs_point_grid_get_tiling (self), gs_point_grid_get_cells (self),
                            min, max);
      return;
    }

  /* The pattern repeats after two vertices, so two from each end reach as far as any. */
  const gint64 columns[] = { 0, MIN (1, self->columns - 1), MAX (self->columns - 2, 0),
                             self->columns - 1 };
  const gint64 rows[] = { 0, MIN (1, self->rows - 1), MAX (self->rows - 2, 0), self->rows - 1 };

  *min = (GsPoint){ INFINITY, INFINITY };
  *max = (GsPoint){ -INFINITY, -INFINITY };
  for (int i = 0; i < 16; i++)
    {
      const GsCell index = { columns[i % 4], rows[i / 4] };
      const GsPoint at = gs_frame_place (&frame, gs_point_grid_index_to_vertex (self, index));

      *min = (GsPoint){ fmin (min->x, at.x), fmin (min->y, at.y) };
      *max = (GsPoint){ fmax (max->x, at.x), fmax (max->y, at.y) };
    }
}
