#include "paint/map/scanline.h"

#include <math.h>

/* Corners run clockwise, so the line leaves a cell by the side that runs down across it. */
static gboolean
find_exit (const GsTiling *tiling, const GsViewport *viewport, GsCell cell, double lattice_y,
           GsSpan *span)
{
  GsLatticePoint from = tiling->corner (tiling, cell, 0);

  for (int side = 0; side < tiling->n_sides; side++)
    {
      const GsLatticePoint to = tiling->corner (tiling, cell, side + 1);

      if ((double) from.y <= lattice_y && lattice_y < (double) to.y)
        {
          const double slope = (double) (to.x - from.x) / (double) (to.y - from.y);
          const double x = (double) from.x + (lattice_y - (double) from.y) * slope;
          const GsPoint point = { x * tiling->lattice_unit.x, 0 };

          *span = (GsSpan){ cell, gs_viewport_point_to_pixel (viewport, point).x,
                            fabs (slope) * tiling->lattice_unit.x / tiling->lattice_unit.y };
          return TRUE;
        }
      from = to;
    }
  return FALSE;
}

GsScanline
gs_scanline_find (const GsTiling *tiling, GsPeriod period, const GsViewport *viewport,
                  gint64 column, double y)
{
  const double map_y = gs_viewport_pixel_to_point (viewport, (GsPoint){ 0, y }).y;
  const gint64 nearest_row = llround (map_y / tiling->pitch.y);
  GsScanline line = { 0 };

  for (gint64 row = nearest_row - 1; row <= nearest_row + 1; row++)
    for (int i = 0; i < period.columns && line.n_spans < GS_MAX_SPANS; i++)
      line.n_spans += find_exit (tiling, viewport, (GsCell){ column + i, row },
                                 map_y / tiling->lattice_unit.y, &line.spans[line.n_spans]);

  if (line.n_spans == 2 && line.spans[1].end < line.spans[0].end)
    return (GsScanline){ { line.spans[1], line.spans[0] }, 2 };
  return line;
}
