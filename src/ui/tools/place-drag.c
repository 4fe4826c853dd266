#include "ui/tools/place-drag.h"

#include "core/map/place-edit.h"

void
gs_place_drag_begin (GsPlaceDrag *self, GsTool *tool, const GsToolInput *input,
                     const GsPlace *place)
{
  g_return_if_fail (self != NULL && GS_IS_TOOL (tool) && input != NULL && place != NULL);

  const GsTiling *tiling = gs_map_get_tiling (gs_tool_get_map (tool));
  const GsPoint own = gs_tiling_centre_point (tiling, place->cell);
  const GsPoint pressed = gs_tiling_centre_point (tiling, input->cell);

  gs_place_drag_clear (self);
  *self = (GsPlaceDrag){ gs_scenario_copy (gs_tool_get_scenario (tool)),
                         place->cell,
                         place->cell,
                         { own.x - pressed.x, own.y - pressed.y } };
}

/* An undo in mid-drag, or another map, leaves it somewhere else. */
static gboolean
is_still_held (const GsPlaceDrag *self, const GsMap *map)
{
  return self->before != NULL
         && g_strcmp0 (gs_places_get (map->places, self->cell),
                       gs_places_get (self->before->map->places, self->origin))
                == 0;
}

void
gs_place_drag_follow (GsPlaceDrag *self, GsTool *tool, const GsToolInput *input)
{
  g_return_if_fail (self != NULL && GS_IS_TOOL (tool) && input != NULL);

  if (!is_still_held (self, gs_tool_get_map (tool)))
    return;

  const GsTiling *tiling = gs_map_get_tiling (gs_tool_get_map (tool));
  const GsPoint under = gs_tiling_centre_point (tiling, input->cell);
  const GsCell cell =
      gs_tiling_pick (tiling, (GsPoint){ under.x + self->grip.x, under.y + self->grip.y });
  g_autoptr (GsScenario) scenario = gs_scenario_copy (self->before);

  if (gs_cell_equal (cell, self->cell)
      || !gs_place_edit_move (&(GsPlaceEdit){ scenario, self->origin }, cell, NULL))
    return;
  self->cell = cell;
  gs_document_commit (gs_tool_get_document (tool), scenario, "drag-place");
}

void
gs_place_drag_clear (GsPlaceDrag *self)
{
  g_return_if_fail (self != NULL);

  g_clear_pointer (&self->before, gs_scenario_free);
}
