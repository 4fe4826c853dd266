#include "core/map/area-shape.h"

static gboolean
placement_equal (const GsAreaPlacement *a, const GsAreaPlacement *b)
{
  return a->has_cell == b->has_cell && gs_cell_equal (a->cell, b->cell) && a->corner == b->corner
         && a->has_aim == b->has_aim && gs_cell_equal (a->aim, b->aim);
}

gboolean
gs_area_equal (const GsArea *a, const GsArea *b)
{
  g_return_val_if_fail (a != NULL && b != NULL, FALSE);

  return a->shape == b->shape && gs_amount_equal (a->size, b->size) && a->angle == b->angle
         && a->place == b->place && a->is_cut_by_sight == b->is_cut_by_sight
         && placement_equal (&a->own, &b->own);
}

gboolean
gs_area_put_back (GsArea *area)
{
  g_return_val_if_fail (area != NULL, FALSE);

  const gboolean was_free = area->place == GS_AREA_ON_CELL || area->own.has_aim;

  if (area->place == GS_AREA_ON_CELL)
    area->place = GS_AREA_ON_START;
  area->own = (GsAreaPlacement){ 0 };
  return was_free;
}
