#include "ui/tools/door-handle.h"

#include "core/map/doors.h"
#include "core/map/pieces.h"

/* A door is hit within this share of the way from its edge to the middle of the cell. */
#define DOOR_REACH 0.36

/* On smaller cells, a click that is meant for the cell would hit it too often. */
#define LEAST_SCALE 12

static gboolean
is_near_side (const GsTiling *tiling, const GsToolInput *input)
{
  const GsPoint centre = gs_tiling_centre_point (tiling, input->cell);
  const GsPoint middle =
      gs_point_between (gs_tiling_corner_point (tiling, input->cell, input->side),
                        gs_tiling_corner_point (tiling, input->cell, input->side + 1), 0.5);
  const GsPoint out = { middle.x - centre.x, middle.y - centre.y };
  const double along = (input->point.x - centre.x) * out.x + (input->point.y - centre.y) * out.y;

  return input->viewport->scale >= LEAST_SCALE
         && along >= (1 - DOOR_REACH) * (out.x * out.x + out.y * out.y);
}

int
gs_tool_find_door (GsTool *self, const GsToolInput *input)
{
  g_return_val_if_fail (GS_IS_TOOL (self) && input != NULL, -1);

  const GsMap *map = gs_tool_get_map (self);
  const GsTiling *tiling = gs_map_get_tiling (map);
  const int n_tried = input->is_keyboard ? tiling->n_sides : is_near_side (tiling, input);

  for (int i = 0; i < n_tried && gs_map_contains (map, input->cell); i++)
    if (gs_map_has_door (map, input->cell, (input->side + i) % tiling->n_sides))
      return (input->side + i) % tiling->n_sides;
  return -1;
}

gboolean
gs_tool_toggle_door (GsTool *self, const GsToolInput *input)
{
  const int side = gs_tool_find_door (self, input);

  if (side < 0)
    return FALSE;

  g_autoptr (GsMap) map = gs_map_copy (gs_tool_get_map (self));
  g_autoptr (GError) error = NULL;

  if (gs_map_toggle_door (map, input->cell, side, &error))
    gs_document_commit_map (gs_tool_get_document (self), map, NULL);
  else
    gs_tool_emit_failed (self, error->message);
  return TRUE;
}

void
gs_tool_draw_door_or_piece (GsTool *self, cairo_t *cr, const GsToolInput *input,
                            const GsTheme *theme)
{
  const int side = gs_tool_find_door (self, input);
  const GsMap *map = gs_tool_get_map (self);
  const GsTiling *tiling = gs_map_get_tiling (map);
  const GsFootprint cells = input->is_keyboard ? gs_footprint_make (tiling, input->cell, 1)
                                               : gs_map_get_footprint (map, input->cell);

  if (gs_map_contains (map, input->cell) && (side < 0 || input->is_keyboard))
    gs_paint_cell_highlight (cr, tiling, input->viewport, theme, cells.cells, cells.count,
                             gs_tool_input_get_highlight (input));
  if (side >= 0)
    gs_paint_edge_highlight (cr, tiling, input->viewport, theme, input->cell, side,
                             gs_tool_input_get_highlight (input));
}
