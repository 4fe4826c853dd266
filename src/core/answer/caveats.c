#include "config.h"

#include "core/answer/caveats.h"

#include "core/answer/working-text.h"
#include "core/base/words.h"
#include "core/map/facing.h"
#include "core/sight/obstacles.h"

#include <glib/gi18n.h>

/* What a caveat is judged by. */
typedef struct
{
  const GsMap *map;
  const GsMover *mover;
  const GsRoute *route;
  const GsPlace *piece;   /* that moves, or NULL */
  const GsLayer *control; /* the answer's */
} Move;

static GsCell
get_cell (const GsRoute *route, guint position)
{
  return g_array_index (route->cells, GsCell, position);
}

static gboolean
climbs_for_free (const Move *move)
{
  if (move->mover->climb_cost.numerator > 0 || move->mover->descent_cost.numerator > 0
      || move->mover->max_climb >= 0 || gs_mover_is_airborne (move->mover))
    return FALSE;
  for (guint i = 1; i < move->route->cells->len; i++)
    if (gs_map_get_level (move->map, get_cell (move->route, i))
        > gs_map_get_level (move->map, get_cell (move->route, i - 1)))
      return TRUE;
  return FALSE;
}

/* Whether a flier meets ground that is higher than both ends of its flight. */
static gboolean
flies_over_for_free (const Move *move)
{
  const GsHeights start = gs_map_get_heights (move->map, move->piece, get_cell (move->route, 0));
  const GsAmount highest = gs_amount_add (start.bottom, GS_WHOLE (MAX (move->route->rise, 0)));

  if (!gs_mover_flies (move->mover) || move->route->is_leap || !gs_map_has_solid_ground (move->map))
    return FALSE;
  for (guint i = 1; i < move->route->cells->len; i++)
    if (gs_amount_compare (gs_map_get_heights (move->map, NULL, get_cell (move->route, i)).bottom,
                           highest)
        > 0)
      return TRUE;
  return FALSE;
}

static gboolean
turns_for_free (const Move *move)
{
  return move->mover->facing_cost.numerator > 0 && gs_map_count_facings (move->map) == 0
         && move->route->steps > 1 && !gs_mover_is_airborne (move->mover);
}

/* Whether a foe controls any of the route's cells from @first to before @end. */
static gboolean
meets_control (const Move *move, guint first, guint end)
{
  for (guint i = first; i < end && move->control != NULL; i++)
    if (gs_layer_get (move->control, get_cell (move->route, i)) != 0)
      return !move->route->is_leap;
  return FALSE;
}

/* A start that is no piece has no foes. */
static gboolean
ignores_control (const Move *move)
{
  return gs_mover_heeds_control (move->mover) && move->piece == NULL
         && meets_control (move, 0, move->route->cells->len);
}

static gboolean
passes_control (const Move *move)
{
  return move->mover->control_stops && move->mover->turn_rule == GS_TURN_RULE_POOLED
         && move->piece != NULL && meets_control (move, 1, move->route->cells->len - 1);
}

static gboolean
halts_on_avoided (const Move *move)
{
  return move->mover->turn_rule == GS_TURN_RULE_POOLED && !move->route->is_leap
         && gs_route_stops_on_avoided (move->route, move->map, move->mover);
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
passes_end_of_move (const Move *move)
{
  if (move->mover->turn_rule != GS_TURN_RULE_POOLED || gs_mover_is_airborne (move->mover))
    return FALSE;
  for (guint i = 1; i < move->route->steps; i++)
    if (ends_move_between (move->map, get_cell (move->route, i - 1), get_cell (move->route, i)))
      return TRUE;
  return FALSE;
}

static gboolean
ends_under_target (const Move *move)
{
  return gs_route_ends_under (move->route) && !move->route->ends_beside;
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
  gboolean (*applies) (const Move *move);
  const char *text;
} caveats[] = {
  { climbs_for_free, N_ ("The route climbs, which costs nothing here.") },
  { flies_over_for_free, N_ ("The climb over high ground is not counted.") },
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
  const Move move = { answer->scenario->map, &mover, route,
                      gs_scenario_find_start_piece (answer->scenario), answer->control };
  g_autoptr (GStrvBuilder) lines = g_strv_builder_new ();

  if (answer->route != NULL && starts_over_ground (answer))
    g_strv_builder_add (lines, N_ ("The start is on the deck, not under it."));
  for (gsize i = 0; moves && i < G_N_ELEMENTS (caveats); i++)
    if (caveats[i].applies (&move))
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
