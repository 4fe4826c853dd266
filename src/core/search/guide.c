#include "core/search/guide.h"

#include "core/search/survey.h"

gboolean
gs_guide_init (GsGuide *self, const GsMap *map, const GsTariff *tariff, GsCell origin,
               GsCell target)
{
  const GsTiling *tiling = gs_map_get_tiling (map);
  const gint64 straight = gs_tariff_price (tariff, GS_STRIDE_STRAIGHT, tariff->least_cost, 0);
  gint64 diagonal = 2 * straight;

  for (GsStride stride = GS_STRIDE_DIAGONAL; stride < GS_N_STRIDES && tariff->has_diagonals;
       stride++)
    diagonal = MIN (diagonal, gs_tariff_price (tariff, stride, tariff->least_cost, 0));

  *self = (GsGuide){
    .tiling = tiling,
    .target = target,
    .straight = straight,
    .diagonal = diagonal,
    .surcharge = gs_tariff_price_ground (tariff, GS_STRIDE_STRAIGHT) - straight,
  };

  /* A minimum move takes less time than it costs. */
  if (!gs_tariff_allows_ground (tariff)
      || (tariff->is_per_turn && gs_guide_get_last_step (self) > tariff->turn_span))
    return FALSE;

  self->radius = gs_survey_find_cheap (map, tariff, target,
                                       2 * tiling->sides_between (tiling, origin, target));
  return TRUE;
}

GsWide
gs_guide_estimate (const GsGuide *self, GsCell cell)
{
  const gint64 sides = self->tiling->sides_between (self->tiling, cell, self->target);
  const gint64 moves = self->tiling->has_diagonals
                           ? gs_tiling_moves_between (self->tiling, cell, self->target)
                           : sides;

  return (GsWide) (2 * moves - sides) * self->straight + (GsWide) (sides - moves) * self->diagonal
         + (GsWide) MIN (moves, self->radius) * self->surcharge;
}

gint64
gs_guide_get_last_step (const GsGuide *self)
{
  return (self->tiling->has_diagonals ? self->diagonal : self->straight) + self->surcharge;
}
