#include "config.h"

#include "core/answer/scene.h"

#include "core/answer/result-text.h"
#include "core/answer/working-text.h"
#include "core/map/facing.h"
#include "core/map/pieces.h"

#include <glib/gi18n.h>

gboolean
gs_scene_leaps (const GsScene *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  const GsRoute *route = self->route;

  return route != NULL && route->itinerary != NULL && route->steps > 0
         && gs_route_goes_by_stops (self->scenario, route);
}

gboolean
gs_scene_has_facing (const GsScene *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->scenario != NULL && gs_mover_has_facing (self->scenario->mover, self->map);
}

GsFacing
gs_scene_get_given_facing (const GsScene *self, GsCell cell)
{
  g_return_val_if_fail (gs_scene_has_facing (self), GS_FACING_ANY);

  return gs_mover_for_start (self->scenario->mover, self->map, cell).facing;
}

GsFacing
gs_scene_get_facing (const GsScene *self, GsCell cell)
{
  g_return_val_if_fail (gs_scene_has_facing (self), GS_FACING_ANY);

  const GsTiling *tiling = gs_map_get_tiling (self->map);
  const GArray *stops = self->scenario->stops;
  const GsFacing given = gs_scene_get_given_facing (self, cell);
  const GsFootprint body = gs_map_get_footprint (self->map, cell);
  const GsPoint north = { -0.01, -1 }; /* or else north-west, clear of a piece's marker */

  if (given != GS_FACING_ANY)
    return given;
  if (!gs_footprint_contains (&body, gs_stops_get_start (stops)))
    return gs_facing_find_nearest (self->map, north);
  if (self->route != NULL && self->route->first_facing != GS_FACING_ANY)
    return self->route->first_facing;
  return gs_facing_find_nearest (
      self->map,
      gs_point_subtract (gs_tiling_centre_point (tiling, g_array_index (stops, GsCell, 1)),
                         gs_tiling_centre_point (tiling, cell)));
}

char *
gs_scene_describe_cell (const GsScene *self, GsCell cell)
{
  g_return_val_if_fail (self != NULL && self->scenario != NULL, NULL);

  const gboolean has_mover = gs_map_find_piece (self->map, cell) != NULL
                             || gs_cell_equal (cell, gs_stops_get_start (self->scenario->stops));
  const GsFacing facing = has_mover && gs_scene_has_facing (self)
                              ? gs_scene_get_given_facing (self, cell)
                              : GS_FACING_ANY;
  g_autofree char *plain = gs_cell_describe (self->scenario, cell);
  GString *text = g_string_new (plain);

  if (facing != GS_FACING_ANY)
    g_string_append_printf (g_string_append (text, " · "), _ ("facing %s"),
                            _ (gs_facing_choices[facing].title));
  if (self->control != NULL && gs_layer_get (self->control, cell) != 0)
    g_string_append (g_string_append (text, " · "), _ ("in a zone of control"));
  return g_string_free (text, FALSE);
}
