#include "core/points/frame.h"

#include <math.h>

int
gs_frame_place_outline (const GsFrame *self, const GsTiling *tiling, GsCell cell,
                        GsPoint corners[GS_MAX_SIDES])
{
  const gboolean is_mirrored = self->length.y < 0;

  for (int i = 0; i < tiling->n_sides; i++)
    corners[i] =
        gs_frame_place (self, tiling->corner (tiling, cell, is_mirrored ? tiling->n_sides - i : i));
  return tiling->n_sides;
}

static GsPoint
place_corner (const GsFrame *self, const GsTiling *tiling, GsPoint corner)
{
  return gs_frame_place (self, (GsLatticePoint){ llround (corner.x / tiling->lattice_unit.x),
                                                 llround (corner.y / tiling->lattice_unit.y) });
}

void
gs_frame_measure_box (const GsFrame *self, const GsTiling *tiling, GsBox box, GsPoint *min,
                      GsPoint *max)
{
  gs_tiling_measure_box (tiling, box, min, max);

  const GsPoint first = place_corner (self, tiling, *min);
  const GsPoint last = place_corner (self, tiling, *max);

  *min = (GsPoint){ first.x, fmin (first.y, last.y) };
  *max = (GsPoint){ last.x, fmax (first.y, last.y) };
}
