#include "config.h"

#include "core/answer/scene.h"

#include "core/answer/card.h"
#include "core/answer/range.h"
#include "core/answer/working-text.h"
#include "core/base/words.h"
#include "core/map/doors.h"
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

static void
append_place (GString *text, const GsMap *map, const GsPlace *place)
{
  g_autofree char *height = gs_map_length_to_display (map, GS_WHOLE (place->altitude));

  gs_append_part (text, g_strdup (gs_name_shorten (place->name)));
  if (place->team != NULL)
    gs_append_part (text, g_strdup (gs_name_to_display (place->team)));
  if (place->team != NULL && place->altitude > 0)
    gs_append_part (text, g_strdup_printf (_ ("%s up"), height));
  if (place->is_secret)
    gs_append_part (text, g_strdup (_ ("secret")));
}

static void
append_contents (GString *text, const GsMap *map, GsCell cell)
{
  const GsPlace *top = gs_map_find_place (map, cell);
  const GsPlace *under = NULL;

  if (top != NULL)
    append_place (text, map, top);
  for (guint depth = 1; (under = gs_places_lookup_at (map->places, cell, depth)) != NULL; depth++)
    if (gs_place_is_piece (under))
      append_place (text, map, under);
  gs_append_part (text, g_strdup (gs_name_to_display (gs_map_get_terrain (map, cell)->name)));
  if (gs_map_get_level (map, cell) != 0)
    gs_append_part (text, g_strdup_printf (_ ("level %d"), gs_map_get_level (map, cell)));
  for (int side = 0; side < gs_map_get_tiling (map)->n_sides; side++)
    if (gs_map_has_door (map, cell, side))
      gs_append_part (text,
                      g_strdup (gs_name_to_display (gs_map_get_feature (map, cell, side)->name)));
}

char *
gs_scene_describe_cell (const GsScene *self, GsCell cell)
{
  g_return_val_if_fail (self != NULL && self->scenario != NULL, NULL);

  const GsMap *map = self->scenario->map;
  const GsCell start = gs_stops_get_start (self->scenario->stops);
  const gboolean has_mover = gs_map_find_piece (map, cell) != NULL || gs_cell_equal (cell, start);
  const GsFacing facing = gs_scenario_get_facing (self->scenario, cell);
  const GsAmount cells = gs_map_measure_gap (map, start, cell).distance;
  g_autofree char *distance = self->scenario->mover->shown == GS_MOVEMENT_SHOWN_LENGTH
                                  ? gs_map_length_to_display (map, cells)
                                  : gs_cells_to_display (gs_map_get_tiling (map), cells, NULL);
  GString *text = g_string_new (NULL);

  gs_append_part (text, gs_map_cell_to_display (map, cell));
  append_contents (text, map, cell);
  gs_append_part (text, g_strdup_printf (_ ("%s from the start"), distance));
  if (has_mover && facing != GS_FACING_ANY && gs_scene_has_facing (self))
    gs_append_part (text, g_strdup_printf (_ ("facing %s"), _ (gs_facing_choices[facing].title)));
  if (self->control != NULL && gs_layer_get (self->control, cell) != 0)
    gs_append_part (text, g_strdup (_ ("in a zone of control")));
  return g_string_free (text, FALSE);
}
