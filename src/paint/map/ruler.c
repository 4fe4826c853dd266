#include "paint/map/ruler.h"

GsPoint
gs_ruler_turn (const GsRuler *self, GsPoint point)
{
  return self->axis == GS_AXIS_ACROSS ? point : (GsPoint){ point.y, point.x };
}

static double
count_from_anchor (const GsRuler *self, const GsNumbering *numbering, GsCell cell)
{
  return (double) (gs_cell_get_axis_number (numbering, self->axis, cell) - self->number);
}

GsRuler
gs_ruler_find (const GsPass *pass, GsAxis axis)
{
  const GsNumbering numbering = gs_map_get_numbering (pass->map);
  const GsViewport *view = &pass->viewport;
  const GsCell near =
      gs_tiling_pick (pass->tiling, (GsPoint){ view->centre.x, view->centre.y / pass->aspect });
  GsRuler self = { axis, gs_cell_get_axis_number (&numbering, axis, near) };

  /* Every tiling repeats after two columns and two rows. */
  const GsPoint period =
      gs_ruler_turn (&self, (GsPoint){ 2 * pass->tiling->pitch.x * view->scale,
                                       2 * pass->tiling->pitch.y * view->scale * pass->aspect });
  const GsPoint gain = gs_ruler_turn (
      &self,
      (GsPoint){ count_from_anchor (&self, &numbering, (GsCell){ near.column + 2, near.row }),
                 count_from_anchor (&self, &numbering, (GsCell){ near.column, near.row + 2 }) });

  self.step = period.x / gain.x;
  self.slant = -gain.y * self.step / period.y;

  /* The mean over that period lies in the middle of any zigzag. */
  for (int i = 0; i < 4; i++)
    {
      const GsCell cell = { near.column + i % 2, near.row + i / 2 };
      const GsPoint centre = gs_ruler_turn (&self, gs_pass_centre (pass, cell));

      self.anchor.x += (centre.x - count_from_anchor (&self, &numbering, cell) * self.step) / 4;
      self.anchor.y += centre.y / 4;
    }
  return self;
}

GsPoint
gs_ruler_locate (const GsRuler *self, gint64 number, double inward)
{
  return (GsPoint){ self->anchor.x + (double) (number - self->number) * self->step
                        + (inward - self->anchor.y) * self->slant,
                    inward };
}

double
gs_ruler_read (const GsRuler *self, GsPoint point)
{
  return (double) self->number
         + (point.x - gs_ruler_locate (self, self->number, point.y).x) / self->step;
}
