#include "config.h"

#include "core/points/point-grid.h"

#include "core/base/amount-text.h"
#include "core/base/error.h"
#include "core/base/unit.h"

#include <glib/gi18n.h>

#define SQRT3 1.7320508075688772935
#define HAIRLINE_MM 0.025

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
  const GsAnchor spot = self->anchor != GS_ANCHOR_BOX     ? self->anchor
                        : gs_point_grid_is_centred (self) ? GS_ANCHOR_CENTRE
                                                          : GS_ANCHOR_CORNER;
  GsFrame frame = { layouts[self->shape].anchors[spot], { 2, 2 }, { side, side } };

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
  return frame;
}

gboolean
gs_point_grid_ends_with_cells (const GsPointGrid *self)
{
  if (self->list == GS_LIST_OUTLINES)
    return !gs_point_grid_has_extent (self);
  return self->fill == GS_FILL_HEXAGON && self->list == GS_LIST_CENTRES && self->hole > 0;
}

gboolean
gs_point_grid_has_extent (const GsPointGrid *self)
{
  return self->fill == GS_FILL_RECTANGLE || self->fill == GS_FILL_CIRCLE;
}

gboolean
gs_point_grid_is_centred (const GsPointGrid *self)
{
  return gs_point_grid_has_extent (self) || self->fill == GS_FILL_HEXAGON;
}

double
gs_point_grid_get_line_width (const GsPointGrid *self)
{
  GsAmount millimetre = GS_WHOLE (1);

  if (self->line_width != GS_HAIRLINE)
    return self->line_width;
  gs_unit_convert (GS_WHOLE (1), "mm", self->unit, &millimetre);
  return gs_amount_to_double (millimetre) * HAIRLINE_MM;
}

gboolean
gs_point_grid_convert (GsPointGrid *self, const char *unit)
{
  double *const lengths[] = { &self->size,     &self->width,    &self->height,    &self->origin.x,
                              &self->origin.y, &self->extent.x, &self->extent.y,  &self->margin,
                              &self->gap,      &self->hole,     &self->line_width };
  GsAmount factor;

  if (!gs_unit_convert (GS_WHOLE (1), self->unit, unit, &factor))
    return FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS (lengths); i++)
    if (lengths[i] != &self->line_width || self->line_width != GS_HAIRLINE)
      *lengths[i] = *lengths[i] * (double) factor.numerator / (double) factor.denominator;
  g_strlcpy (self->unit, unit, sizeof self->unit);
  return TRUE;
}

void
gs_point_grid_recount (GsPointGrid *self, GsListKind former)
{
  const gboolean had_vertices = former == GS_LIST_VERTICES;
  gint64 *along = self->shape == GS_SHAPE_HEX_FLAT ? &self->rows : &self->columns;
  gint64 *across = self->shape == GS_SHAPE_HEX_FLAT ? &self->columns : &self->rows;

  if (self->fill != GS_FILL_POINTS || had_vertices == (self->list == GS_LIST_VERTICES))
    return;
  *across += had_vertices ? -1 : 1;
  if (self->shape == GS_SHAPE_TRIANGLE)
    *along = had_vertices ? 2 * (*along - 1) : *along / 2 + 1;
  else if (gs_point_grid_get_tiling (self)->is_staggered)
    *along = had_vertices ? *along / 2 - 1 : 2 * (*along + 1);
  else
    *along += had_vertices ? -1 : 1;
  *along = CLAMP (*along, 1, GS_MAX_POINTS);
  *across = CLAMP (*across, 1, GS_MAX_POINTS);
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
