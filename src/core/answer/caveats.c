#include "config.h"

#include "core/answer/caveats.h"

#include "core/answer/working-text.h"
#include "core/base/words.h"
#include "core/map/control.h"
#include "core/map/facing.h"
#include "core/map/pieces.h"

#include <glib/gi18n.h>

static GsCell
get_cell (const GsRoute *route, guint position)
{
  return g_array_index (route->cells, GsCell, position);
}

static gboolean
climbs_for_free (const GsMap *map, const GsMover *mover, const GsRoute *route)
{
  if (mover->climb_cost.numerator > 0 || mover->descent_cost.numerator > 0 || mover->max_climb >= 0
      || gs_mover_is_airborne (mover))
    return FALSE;
  for (guint i = 1; i < route->cells->len; i++)
    if (gs_map_get_level (map, get_cell (route, i))
        > gs_map_get_level (map, get_cell (route, i - 1)))
      return TRUE;
  return FALSE;
}

static gboolean
turns_for_free (const GsMap *map, const GsMover *mover, const GsRoute *route)
{
  return mover->facing_cost.numerator > 0 && gs_map_count_facings (map) == 0 && route->steps > 1
         && !gs_mover_is_airborne (mover);
}

/* Whether a foe of @piece controls any of the route's cells from @first to before @end. */
static gboolean
meets_control (const GsMap *map, const GsPlace *piece, const GsRoute *route, guint first, guint end)
{
  g_autoptr (GsLayer) control = gs_map_find_control (map, piece);

  for (guint i = first; i < end; i++)
    if (gs_layer_get (control, get_cell (route, i)) != 0)
      return !route->is_leap;
  return FALSE;
}

/* A start that is no piece has no foes. */
static gboolean
ignores_control (const GsMap *map, const GsMover *mover, const GsRoute *route)
{
  return gs_mover_heeds_control (mover) && gs_map_find_piece (map, get_cell (route, 0)) == NULL
         && meets_control (map, &(GsPlace){ 0 }, route, 0, route->cells->len);
}

static gboolean
passes_control (const GsMap *map, const GsMover *mover, const GsRoute *route)
{
  const GsPlace *piece = gs_map_find_piece (map, get_cell (route, 0));

  return mover->control_stops && mover->turn_rule == GS_TURN_RULE_POOLED && piece != NULL
         && meets_control (map, piece, route, 1, route->cells->len - 1);
}

static gboolean
halts_on_avoided (const GsMap *map, const GsMover *mover, const GsRoute *route)
{
  return mover->turn_rule == GS_TURN_RULE_POOLED && !route->is_leap
         && gs_route_stops_on_avoided (route, map, mover);
}

static gboolean
ends_move (const GsTerrain *feature)
{
  return feature->ends_move;
}

static gboolean
ends_move_between (const GsMap *map, GsCell from, GsCell to)
{
  for (int direction = 0; direction < gs_map_count_directions (map); direction++)
    if (gs_cell_equal (gs_take_step (gs_map_get_tiling (map), from, direction), to)
        && gs_map_step_crosses (map, from, direction, ends_move))
      return TRUE;
  return gs_map_get_terrain (map, to)->ends_move;
}

static gboolean
passes_end_of_move (const GsMap *map, const GsMover *mover, const GsRoute *route)
{
  if (mover->turn_rule != GS_TURN_RULE_POOLED || gs_mover_is_airborne (mover))
    return FALSE;
  for (guint i = 1; i < route->steps; i++)
    if (ends_move_between (map, get_cell (route, i - 1), get_cell (route, i)))
      return TRUE;
  return FALSE;
}

static gboolean
ends_under_target (const GsMap *map, const GsMover *mover, const GsRoute *route)
{
  return gs_route_ends_under (route) && !route->ends_beside;
}

/* Whether one might take the start to be under its deck, and expect another answer. */
static gboolean
starts_over_ground (const GsAnswer *answer)
{
  const GsMap *map = answer->scenario->map;
  const GsCell start = gs_stops_get_start (answer->scenario->stops);
  const GsCell target = gs_stops_get_target (answer->scenario->stops);

  return gs_terrain_get_clearance (gs_map_get_terrain (map, start)) >= MAX (map->eye_height, 1)
         && (answer->scene.route == NULL || gs_route_ends_under (answer->scene.route)
             || gs_map_get_floor (map, target) < gs_map_get_floor (map, start));
}

static const struct
{
  gboolean (*applies) (const GsMap *map, const GsMover *mover, const GsRoute *route);
  const char *text;
} caveats[] = {
  { climbs_for_free, N_ ("The route climbs, which costs nothing here.") },
  { turns_for_free, N_ ("Turning is not counted on triangles.") },
  { ignores_control, N_ ("Zones of control count only from a piece.") },
  { halts_on_avoided, N_ ("Nothing is avoided while points are pooled.") },
  { passes_end_of_move, N_ ("Nothing ends a move while points are pooled.") },
  { passes_control, N_ ("Zones of control stop nobody while points are pooled.") },
  { ends_under_target, N_ ("Sight is to the deck, not under it.") },
};

GStrv
gs_answer_list_caveats (const GsAnswer *answer)
{
  g_return_val_if_fail (answer != NULL, NULL);

  const GsRoute *route = answer->scene.route;
  const gboolean moves = route != NULL && route->cells != NULL && route->steps > 0;
  const GsMover mover = gs_answer_get_mover (answer);
  g_autoptr (GStrvBuilder) lines = g_strv_builder_new ();

  if (answer->route != NULL && starts_over_ground (answer))
    g_strv_builder_add (lines, N_ ("The start is on the deck, not under it."));
  for (gsize i = 0; moves && i < G_N_ELEMENTS (caveats); i++)
    if (caveats[i].applies (answer->scenario->map, &mover, route))
      g_strv_builder_add (lines, caveats[i].text);
  return g_strv_builder_end (lines);
}

const char *
gs_scenario_get_note (const GsScenario *scenario, GsTopic topic)
{
  g_return_val_if_fail (scenario != NULL, NULL);

  /* Released presets put these into every map that was made with them. */
  static const char *const standing[] = { "Climbing is not counted.",
                                          "Cover is not counted.",
                                          "Darkness is not counted.",
                                          "Diagonals count on past three Strides.",
                                          "Facing and posture are not counted.",
                                          "Fuel is not counted.",
                                          "Partial cover is not counted.",
                                          "Reach is not counted.",
                                          "Size and speed are not counted.",
                                          "Turning and jump height are not counted.",
                                          "Weather is not counted.",
                                          NULL };
  const char *note = scenario->left_out[topic];

  return note != NULL && !g_strv_contains (standing, note) ? gs_name_shorten (note) : NULL;
}
