#include "config.h"

#include "core/answer/pace-text.h"

#include "core/answer/range.h"
#include "core/answer/working-text.h"
#include "core/base/words.h"
#include "core/map/pieces.h"

#include <glib/gi18n.h>

typedef enum
{
  END_BESIDE,
  END_BELOW,
  END_ABOVE,
} End;

/* For a route that ends beside a piece. A piece is as tall as it is wide. */
static End
find_end (const GsScenario *scenario)
{
  const GsPlace *start = gs_map_find_piece (scenario->map, gs_stops_get_start (scenario->stops));
  const GsPlace *target = gs_map_find_piece (scenario->map, gs_stops_get_target (scenario->stops));

  if (scenario->map->height_distance == GS_HEIGHT_DISTANCE_IGNORED)
    return END_BESIDE;
  if (target->altitude > start->altitude + start->size)
    return END_BELOW;
  return start->altitude > target->altitude + target->size ? END_ABOVE : END_BESIDE;
}

gboolean
gs_route_starts_adjacent (const GsScenario *scenario, const GsRoute *route)
{
  g_return_val_if_fail (scenario != NULL && route != NULL, FALSE);

  return route->ends_beside && route->outcome == GS_ROUTE_FOUND && route->steps == 0
         && find_end (scenario) == END_BESIDE;
}

/* For a route that would end beside its target: "Ends next to Ogre", "Already below Eagle" or "No
 * way leads next to Ogre". */
static char *
describe_end (const GsScenario *scenario, const GsRoute *route)
{
  const char *name = gs_map_find_piece (scenario->map, gs_stops_get_target (scenario->stops))->name;
  const End end = find_end (scenario);
  const gboolean moves = route->steps > 0;

  if (route->outcome != GS_ROUTE_FOUND)
    return g_strdup_printf (_ ("No way leads next to %s"), name);
  if (end == END_BELOW)
    return g_strdup_printf (moves ? _ ("Ends below %s") : _ ("Already below %s"), name);
  if (end == END_ABOVE)
    return g_strdup_printf (moves ? _ ("Ends above %s") : _ ("Already above %s"), name);
  return g_strdup_printf (moves ? _ ("Ends next to %s") : _ ("Already next to %s"), name);
}

/* The name of the first pace that gets there, if need be @in_one_turn; or NULL. */
static const char *
find_able_pace (const GsAnswer *answer, gboolean in_one_turn)
{
  for (guint i = 0; answer->paces != NULL && i < answer->paces->len; i++)
    {
      const GsJourney *result = &g_array_index (answer->paces, GsJourney, i);

      if (result->is_found && (!in_one_turn || result->turns <= 1))
        return gs_name_to_display (g_array_index (answer->scenario->mover->paces, GsPace, i).name);
    }
  return NULL;
}

/* "Fly: 1 turn", for a pace that does it in another way than the headline's; or NULL. */
static char *
suggest_shortcut (const GsAnswer *answer)
{
  const GsMover *mover = answer->scenario->mover;
  const char *pace = find_able_pace (answer, TRUE);

  if (pace == NULL || answer->scene.route->turns <= 1 || mover->shown == GS_MOVEMENT_SHOWN_TURNS)
    return NULL;

  g_autofree char *turn = gs_turns_to_display (mover->turn_word, 1);

  return g_strdup_printf (_ ("%s: %s"), pace, turn);
}

/* "6 MP", "35 ft" or "3 days". */
static char *
measure_route (const GsScenario *scenario, const GsRoute *route)
{
  return scenario->mover->shown == GS_MOVEMENT_SHOWN_TURNS
             ? gs_turns_to_display (scenario->mover->turn_word, route->turns)
             : gs_spending_to_display (scenario, route->cost);
}

/* Whether the headline adds the turns to its figure. */
static gboolean
heads_with_turns (const GsAnswer *answer)
{
  return answer->scene.route->turns > 1
         && answer->scenario->mover->shown != GS_MOVEMENT_SHOWN_TURNS;
}

static char *
make_headline (const GsScenario *scenario, const GsAnswer *answer)
{
  const GsMover mover = gs_answer_get_mover (answer);
  g_autofree char *figure = measure_route (scenario, answer->scene.route);
  g_autofree char *turns = gs_turns_to_display (mover.turn_word, answer->route->turns);

  if (answer->needed_route != NULL)
    /* Translators: a move, and the pace that makes it in one turn: "35 ft, needs Dash". */
    return g_strdup_printf (_ ("%s, needs %s"), figure,
                            gs_name_to_display (gs_mover_get_pace (&mover)->name));
  return g_strjoin (", ", figure, heads_with_turns (answer) ? turns : NULL, NULL);
}

char *
gs_speed_to_display (const GsScenario *scenario, GsAmount cells)
{
  g_return_val_if_fail (scenario != NULL, NULL);

  g_autofree char *turn = gs_turn_word_to_display (scenario->mover->turn_word);
  g_autofree char *length = gs_map_length_to_display (scenario->map, cells);

  /* Translators: a speed over open ground, such as "24 mi per day". */
  return g_strdup_printf (_ ("%s per %s"), length, turn);
}

/* What the headline leaves to say of the pace in force: "1 turn at 6 MP"; "On Foot: 24 mi per day";
 * or, under one that names another, "Walk: 2 turns". */
static char *
describe_pace (const GsScenario *scenario, const GsAnswer *answer)
{
  const GsMover *mover = scenario->mover;
  const GsPace *pace = gs_mover_get_pace (mover);
  const char *name = pace != NULL ? gs_name_to_display (pace->name) : NULL;
  g_autofree char *turns = gs_turns_to_display (mover->turn_word, answer->route->turns);
  g_autofree char *points = gs_spending_to_display (scenario, gs_mover_get_points (mover));
  g_autofree char *turn = gs_turn_word_to_display (mover->turn_word);
  g_autofree char *speed =
      heads_with_turns (answer)
          ? g_strdup_printf (_ ("%s per %s"), points, turn)
          : gs_speed_to_display (
              scenario, gs_amount_divide (gs_mover_get_points (mover), mover->action_cost));

  if (mover->shown == GS_MOVEMENT_SHOWN_TURNS || heads_with_turns (answer))
    return name != NULL ? g_strdup_printf (_ ("%s: %s"), name, speed) : g_steal_pointer (&speed);
  if (answer->needed_route != NULL)
    return g_strdup_printf (_ ("%s: %s"), name, turns);
  /* Translators: such as "1 turn at 6 MP". */
  return g_strdup_printf (_ ("%s at %s"), turns, points);
}

/* Where none was given, the facing that the route sets out with; otherwise NULL. */
static char *
describe_first_facing (const GsMover *mover, const GsRoute *route)
{
  if (mover->facing != GS_FACING_ANY || route->first_facing == GS_FACING_ANY || route->steps == 0)
    return NULL;

  g_autofree char *point = g_ascii_strup (gs_facing_choices[route->first_facing].word, -1);

  /* Translators: no facing was given, so the move sets out with this one, such as "NE". */
  return g_strdup_printf (_ ("Start facing %s"), point);
}

/* "2 jumps without avoiding Red zone", or NULL where avoiding costs nothing. */
static char *
describe_unavoided (const GsScenario *scenario, const GsAnswer *answer)
{
  const GsRoute *route = answer->unavoided_route;
  GsMover mover = *answer->scenario->mover;
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  if (route == NULL)
    return NULL;
  for (char **name = answer->scenario->mover->avoided; *name != NULL; name++)
    {
      mover.avoided = (char *[]){ *name, NULL };
      if (gs_route_stops_on_avoided (route, answer->scenario->map, &mover))
        g_ptr_array_add (names, (gpointer) gs_name_to_display (*name));
    }

  g_autofree char *list = names->len > 0 ? gs_list_to_display (names) : NULL;
  g_autofree char *figure = route->turns < answer->route->turns
                                ? gs_turns_to_display (mover.turn_word, route->turns)
                                : measure_route (scenario, route);

  if (list == NULL)
    return g_strdup_printf (_ ("%s if nothing is avoided"), figure);
  /* Translators: what a move would take, and terrains: "2 jumps without avoiding Red zone". */
  return g_strdup_printf (_ ("%s without avoiding %s"), figure, list);
}

static const char *
explain_no_leap (const GsAnswer *answer, const GsMover *mover)
{
  const GsScenario *scenario = answer->scenario;
  g_autoptr (GsMap) map = gs_mover_derive_map (mover, scenario->map);
  const GsCell start = gs_stops_get_start (scenario->stops);
  const GsCell target = gs_stops_get_target (scenario->stops);
  const gboolean has_one_landing =
      !answer->route->ends_beside && gs_map_get_footprint (map, start).count == 1;
  const GsAmount price =
      gs_amount_multiply (gs_map_distance (map, start, target), mover->action_cost);

  if (gs_map_submerges (map, gs_map_get_terrain (map, start)))
    return _ ("No leap begins under water");
  if (has_one_landing && gs_map_get_terrain (map, target)->no_halt)
    return _ ("There is nowhere to land on the target");
  if (has_one_landing && scenario->stops->len == 2
      && gs_amount_compare (price, gs_mover_get_points (mover)) <= 0)
    return _ ("Something on the way is too high to leap");
  return _ ("Every leap is too high, or has nowhere to land");
}

static gboolean
is_turning_too_dear (const GsMover *mover, const GsMap *map)
{
  const GsAmount price = gs_amount_multiply (mover->facing_cost, mover->action_cost);

  return gs_mover_has_facing (mover, map) && !gs_mover_is_airborne (mover)
         && gs_amount_compare (price, gs_mover_get_points (mover)) > 0;
}

static gboolean
has_way (const GsMap *map, GsCell cell)
{
  for (int side = 0; side < gs_map_get_tiling (map)->n_sides; side++)
    for (guint16 tier = 0, id; (id = gs_map_get_edge_at (map, cell, side, tier)) != 0; tier++)
      if (gs_palette_get (map->features, id)->is_way)
        return TRUE;
  return FALSE;
}

/* "Run cannot enter Water", where that is what the target lies on; otherwise NULL. */
static char *
explain_closed_target (const GsAnswer *answer, const GsMover *mover)
{
  const GsPace *pace = gs_mover_get_pace (mover);
  const GsCell target = gs_stops_get_target (answer->scenario->stops);
  const GsTerrain *terrain = gs_map_get_terrain (answer->scenario->map, target);
  const char *name = gs_name_to_display (terrain->name);
  g_autoptr (GsMap) map = gs_mover_derive_map (mover, answer->scenario->map);

  if (answer->route->ends_beside || !gs_map_get_terrain (map, target)->blocks_movement
      || has_way (map, target) || (pace != NULL && pace->lands && !terrain->blocks_movement))
    return NULL;
  if (pace == NULL)
    return g_strdup_printf (_ ("The target’s terrain, %s, is impassable"), name);
  /* Translators: a pace and a terrain. */
  return g_strdup_printf (_ ("%s cannot enter %s"), gs_name_to_display (pace->name), name);
}

static char *
explain_no_route (const GsAnswer *answer)
{
  const GsScenario *scenario = answer->scenario;
  const GsRouteOutcome outcome = answer->route->outcome;
  const GsMover mover = gs_answer_get_mover (answer);
  const GsPace *pace = gs_mover_get_pace (&mover);
  char *closed = explain_closed_target (answer, &mover);

  if (closed != NULL)
    return closed;
  if (answer->is_locked_out)
    return g_strdup (_ ("Locked zones of control bar every way"));
  if (answer->unavoided_route != NULL)
    return g_strdup (_ ("Every way has a stop that is avoided"));
  if (pace != NULL && pace->leaps)
    return g_strdup (explain_no_leap (answer, &mover));
  if (outcome == GS_ROUTE_NO_HALT)
    return g_strdup (_ ("It is too far between the places to halt"));
  if (outcome == GS_ROUTE_STEP_TOO_DEAR)
    return g_strdup (is_turning_too_dear (&mover, scenario->map)
                         ? _ ("Turning costs more than a whole turn’s points")
                         : _ ("A step costs more than a whole turn’s points"));
  if (gs_map_get_footprint (scenario->map, gs_stops_get_start (scenario->stops)).count > 1)
    return g_strdup (_ ("Every way is blocked, or too narrow"));
  return answer->route->ends_beside ? describe_end (scenario, answer->route)
                                    : g_strdup (_ ("Every way is blocked"));
}

static GsResultText
describe_no_route (const GsScenario *scenario, const GsAnswer *answer)
{
  const char *pace = find_able_pace (answer, FALSE);
  GString *remark = g_string_new (NULL);

  gs_append_part (remark, describe_unavoided (scenario, answer));
  if (pace != NULL)
    /* Translators: the name of another pace, such as "Jump-4" or "By Boat". */
    gs_append_part (remark, g_strdup_printf (_ ("%s has a route"), pace));
  return (GsResultText){ g_strdup (_ ("No route")), explain_no_route (answer),
                         g_string_free (remark, FALSE) };
}

/* What is amiss with the cell where a route ends: "Ends under Bridge", "Birch: Red zone"; or NULL.
 */
static char *
describe_last_cell (const GsScenario *scenario, const GsRoute *route)
{
  if (route->cells == NULL || route->steps == 0)
    return NULL;

  const GsCell cell = g_array_index (route->cells, GsCell, route->cells->len - 1);
  const GsTerrain *terrain = gs_map_get_terrain (scenario->map, cell);
  const char *name = gs_name_to_display (terrain->name);
  g_autofree char *place = gs_map_name_cell (scenario->map, cell);

  if (gs_route_ends_under (route))
    return g_strdup_printf (_ ("Ends under %s"), name);
  if (terrain->no_halt && scenario->mover->turn_rule == GS_TURN_RULE_PER_TURN)
    return g_strdup_printf (_ ("No place to halt at %s"), place);
  return gs_mover_avoids (scenario->mover, terrain) ? g_strdup_printf (_ ("%s: %s"), place, name)
                                                    : NULL;
}

static GsResultText
describe_found (const GsScenario *scenario, const GsAnswer *answer)
{
  const GsRoute *route = answer->scene.route;
  g_autoptr (GString) remark = g_string_new (NULL);
  g_autofree char *pace = describe_pace (scenario, answer);

  gs_append_part (remark, describe_last_cell (answer->scenario, route));
  if (route->itinerary != NULL)
    gs_append_part (remark, gs_turns_describe_halts ((const GsTurn *) route->itinerary->data,
                                                     route->itinerary->len, answer->scenario->map));
  gs_append_part (remark, describe_unavoided (scenario, answer));
  if (route->ends_beside)
    gs_append_part (remark, describe_end (answer->scenario, route));
  gs_append_part (remark, suggest_shortcut (answer));
  gs_append_part (remark, describe_first_facing (scenario->mover, route));

  /* The pace gives way to the rest, where that needs the whole line. */
  g_autofree char *whole = g_strjoin (" · ", pace, remark->len > 0 ? remark->str : NULL, NULL);

  return (GsResultText){
    make_headline (scenario, answer), gs_route_explain (answer->scenario, route),
    g_strdup (remark->len == 0 || gs_text_fits_line (whole) ? whole : remark->str)
  };
}

GsResultText
gs_move_describe (const GsScenario *scenario, const GsAnswer *answer)
{
  g_return_val_if_fail (scenario != NULL && answer != NULL && answer->route != NULL,
                        (GsResultText){ 0 });

  const GsRoute *route = answer->route;
  GsMover mover =
      gs_mover_for_start (scenario->mover, scenario->map, gs_stops_get_start (scenario->stops));
  GsScenario paced = *scenario;

  paced.mover = &mover;
  if (route->outcome != GS_ROUTE_FOUND)
    return describe_no_route (&paced, answer);
  if (!route->ends_beside || route->steps > 0)
    return describe_found (&paced, answer);
  return (GsResultText){ gs_route_starts_adjacent (answer->scenario, route)
                             ? g_strdup (_ ("Adjacent"))
                             : make_headline (&paced, answer),
                         describe_end (answer->scenario, route), g_strdup ("") };
}

char *
gs_move_summarise (const GsAnswer *answer)
{
  g_return_val_if_fail (answer != NULL && answer->route != NULL, NULL);

  const GsMover mover = gs_answer_get_mover (answer);
  const GsPace *pace = answer->needed_route == NULL ? gs_mover_get_pace (&mover) : NULL;
  g_auto (GsResultText) card = gs_move_describe (answer->scenario, answer);
  g_autoptr (GPtrArray) avoided = g_ptr_array_new ();
  GString *line = g_string_new (card.value);

  if (pace != NULL)
    g_string_printf (line, _ ("%s: %s"), gs_name_to_display (pace->name), card.value);
  for (char **name = mover.avoided; *name != NULL; name++)
    g_ptr_array_add (avoided, (gpointer) gs_name_to_display (*name));

  g_autofree char *list = avoided->len > 0 ? gs_list_to_display (avoided) : NULL;

  if (list != NULL && (mover.turn_rule == GS_TURN_RULE_PER_TURN || answer->route->is_leap))
    gs_append_part (line, g_strdup_printf (_ ("Avoiding %s"), list));
  g_string_append_printf (line, " (%s)", card.working);
  return g_string_free (line, FALSE);
}
