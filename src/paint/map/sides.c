#include "paint/map/sides.h"

void
gs_sides_add (GsSides *self, const GsPass *pass, GsCell cell, int side)
{
  gs_sides_add_at (self, pass, cell, side, gs_pass_centre (pass, cell));
}

void
gs_sides_clear (GsSides *self)
{
  for (int i = 0; i < GS_MAX_SIDES; i++)
    gs_motif_clear (&self->motifs[i]);
}

gboolean
gs_sides_are_empty (const GsSides *self)
{
  for (int i = 0; i < GS_MAX_SIDES; i++)
    if (self->motifs[i].places != NULL)
      return FALSE;
  return TRUE;
}

static GsPoint
measure_from_centre (const GsPass *pass, GsCell cell, GsPoint point)
{
  const GsPoint centre = gs_tiling_centre_point (pass->tiling, cell);

  return (GsPoint){ (point.x - centre.x) * pass->viewport.scale,
                    (point.y - centre.y) * pass->viewport.scale * pass->aspect };
}

void
gs_sides_shape (GsSides *self, const GsPass *pass, GsSideShape shape, double width)
{
  const GsTiling *tiling = pass->tiling;

  for (int i = 0; i < GS_MAX_SIDES; i++)
    {
      if (self->motifs[i].places == NULL)
        continue;

      const GsCell cell = { i / tiling->n_sides, 0 };
      const int side = i % tiling->n_sides;
      const GsCell beyond = tiling->neighbour (tiling, cell, side);
      const GsSide sample = {
        measure_from_centre (pass, cell, gs_tiling_corner_point (tiling, cell, side)),
        measure_from_centre (pass, cell, gs_tiling_corner_point (tiling, cell, side + 1)),
        measure_from_centre (pass, cell, gs_tiling_centre_point (tiling, beyond)),
      };

      shape (pass->cr, &sample, width);
      gs_motif_take_path (&self->motifs[i], pass->cr);
    }
}

void
gs_sides_stroke (const GsSides *self, const GsPass *pass, GsColour colour, double width)
{
  gs_motifs_stroke (pass, self->motifs, GS_MAX_SIDES, colour, width);
}

void
gs_trace_side (cairo_t *cr, const GsSide *side, double width)
{
  cairo_move_to (cr, side->from.x, side->from.y);
  cairo_line_to (cr, side->to.x, side->to.y);
}
