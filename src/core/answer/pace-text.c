#include "config.h"

#include "core/answer/pace-text.h"

#include "core/answer/halt-text.h"
#include "core/answer/no-route-text.h"
#include "core/answer/range.h"
#include "core/answer/working-text.h"
#include "core/base/words.h"
#include "core/map/pieces.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_FOES 3 /* that are named */

gboolean
gs_route_starts_in_reach (const GsRoute *route)
{
  g_return_val_if_fail (route != NULL, FALSE);

  return route->ends_beside && route->outcome == GS_ROUTE_FOUND && route->cost.numerator == 0;
}

/* For a route that ends beside its target: "Ends next to Ogre" or "Ends with Ogre in reach". */
static char *
describe_end (const GsScenario *scenario, const GsRoute *route)
{
  const GsPlace *piece = gs_scenario_find_start_piece (scenario);
  const GsPlace *other = gs_scenario_find_target_piece (scenario);
  const char *name = gs_name_shorten (other->name);
  const gboolean moves = !gs_route_starts_in_reach (route);
  g_autofree char *length = gs_map_length_to_display (scenario->map, GS_WHOLE (piece->reach));

  if (piece->reach == 1 || gs_places_are_allies (piece, other))
    return g_strdup_printf (moves ? _ ("Ends next to %s") : _ ("Already next to %s"), name);
  if (moves)
    return g_strdup_printf (_ ("Ends with %s in reach"), name);
  /* Translators: a foe, and how far the piece that would move strikes. */
  return g_strdup_printf (_ ("Already has %s in its %s reach"), name, length);
}

/* Whether @line says "Ends in Ogre’s zone" of the target, which leaves nothing to say of the end.
 */
static gboolean
tells_end (const char *line, const GsScenario *scenario, const GsRoute *route)
{
  if (route->itinerary == NULL || route->itinerary->len == 0)
    return FALSE;

  const GsTurn *last = &g_array_index (route->itinerary, GsTurn, route->itinerary->len - 1);
  g_autofree char *halt = gs_turns_describe_halts (last, 1, scenario->map);

  return last->halt.kind == GS_HALT_CONTROL && strstr (line, halt) != NULL
         && g_str_equal (gs_halt_get_name (last->halt, scenario->map),
                         gs_scenario_find_target_piece (scenario)->name);
}

/* "Leaves the reach of Goblin 3", or NULL. */
static char *
describe_leaving (const GsRoute *route)
{
  const guint count = route->leaves != NULL ? g_strv_length (route->leaves) : 0;
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  if (count == 0)
    return NULL;
  if (count > MAX_FOES)
    return g_strdup_printf (
        ngettext ("Leaves the reach of %u foe", "Leaves the reach of %u foes", count), count);
  for (guint i = 0; i < count; i++)
    g_ptr_array_add (names, (gpointer) gs_name_shorten (route->leaves[i]));

  g_autofree char *list = gs_list_to_display (names);

  return g_strdup_printf (_ ("Leaves the reach of %s"), list);
}

/* "Passes the shut Door at 4,4", or NULL. */
static char *
describe_passed_doors (const GsAnswer *answer)
{
  if (answer->doors == NULL)
    return NULL;

  g_autofree char *doors = gs_doors_to_display (answer->scenario->map, answer->doors);

  /* Translators: such as "the shut Door at 4,4" or "2 shut doors". */
  return g_strdup_printf (_ ("Passes %s"), doors);
}

/* The position of the first pace that gets there, if need be @in_one_turn; or -1. */
static int
find_able_pace (const GsAnswer *answer, gboolean in_one_turn)
{
  for (guint i = 0; answer->paces != NULL && i < answer->paces->len; i++)
    {
      const GsJourney *result = &g_array_index (answer->paces, GsJourney, i);

      if (result->is_found && !(answer->paces_lacked & 1U << i)
          && (!in_one_turn || result->turns <= 1))
        return (int) i;
    }
  return -1;
}

static const char *
name_pace (const GsMover *mover, int position)
{
  return gs_name_to_display (g_array_index (mover->paces, GsPace, position).name);
}

/* Whether there is a pace in force, and the word for a turn does not name it, as "Stride" does. */
static gboolean
needs_pace_named (const GsMover *mover)
{
  const GsPace *pace = gs_mover_get_pace (mover);

  return pace != NULL && !gs_name_matches (pace->name, mover->turn_word);
}

/* "Fly: 1 turn", for a pace that does it in another way than the headline's; or NULL. */
static char *
suggest_shortcut (const GsAnswer *answer)
{
  const GsMover *mover = answer->scenario->mover;
  const int pace = find_able_pace (answer, TRUE);

  if (pace < 0 || answer->scene.route->turns <= 1 || mover->shown == GS_MOVEMENT_SHOWN_TURNS)
    return NULL;

  g_autofree char *turn = gs_turns_to_display (mover->turn_word, 1);

  return g_strdup_printf (_ ("%s: %s"), name_pace (mover, pace), turn);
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
  if (gs_route_starts_in_reach (answer->route))
    return g_strdup (_ ("In reach"));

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
    return needs_pace_named (mover) ? g_strdup_printf (_ ("%s: %s"), name, speed)
                                    : g_steal_pointer (&speed);
  if (answer->needed_route != NULL)
    return g_strdup_printf (_ ("%s: %s"), name, answer->route->turns > 0 ? turns : _ ("No route"));
  /* Translators: such as "1 turn at 6 MP". */
  return g_strdup_printf (_ ("%s at %s"), turns, points);
}

/* "More than a Dash, which is 50 ft", where even the greatest multiple of a speed falls short. */
static char *
describe_shortfall (const GsScenario *scenario, const GsAnswer *answer)
{
  const GsMover *mover = scenario->mover;
  const GsPace *paces = (const GsPace *) mover->paces->data;
  const GsPace *best = NULL;

  for (guint i = 1; i < mover->paces->len; i++)
    if (gs_amount_compare (paces[i].times, best != NULL ? best->times : GS_WHOLE (1)) > 0)
      best = &paces[i];
  if (best == NULL || mover->shown != GS_MOVEMENT_SHOWN_LENGTH || answer->scene.route->turns <= 1)
    return NULL;

  const GsAmount points = gs_mover_get_points_at (mover, (guint) (best - paces));
  g_autofree char *length = gs_spending_to_display (scenario, points);

  if (gs_amount_compare (answer->route->cost, points) <= 0)
    return NULL;
  /* Translators: a pace, and how far it goes in a turn. */
  return g_strdup_printf (_ ("More than a %s, which is %s"), gs_name_to_display (best->name),
                          length);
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

/* "With it open: 35 ft, needs Dash", or NULL. */
static char *
describe_opened (const GsScenario *scenario, const GsAnswer *answer)
{
  if (answer->opened == NULL)
    return NULL;

  g_autofree char *move = make_headline (scenario, answer->opened);

  if (answer->doors != NULL && answer->doors->len == 1)
    /* Translators: a door, and the move that it would allow: "With it open: 35 ft, needs Dash". */
    return g_strdup_printf (_ ("With it open: %s"), move);
  return g_strdup_printf (_ ("With them open: %s"), move);
}

/* "Jump-4 has a route", "Dash has a route of 50 ft" or NULL. */
static char *
suggest_able_pace (const GsScenario *scenario, const GsAnswer *answer)
{
  const int pace = find_able_pace (answer, FALSE);

  if (pace < 0)
    return NULL;

  const char *name = name_pace (scenario->mover, pace);
  g_autofree char *length =
      gs_spending_to_display (scenario, g_array_index (answer->paces, GsJourney, pace).cost);

  if (scenario->mover->shown == GS_MOVEMENT_SHOWN_LENGTH)
    return g_strdup_printf (_ ("%s has a route of %s"), name, length);
  /* Translators: the name of another pace, such as "Jump-4" or "By Boat". */
  return g_strdup_printf (_ ("%s has a route"), name);
}

static GsResultText
describe_no_route (const GsScenario *scenario, const GsAnswer *answer)
{
  GString *remark = g_string_new (NULL);

  gs_append_part (remark, describe_opened (scenario, answer));
  gs_append_part (remark, describe_unavoided (scenario, answer));
  gs_append_part (remark, suggest_able_pace (scenario, answer));
  return (GsResultText){ g_strdup (_ ("No route")), gs_no_route_explain (answer),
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

/* It takes @remark, which may be NULL. */
static void
add_remark (GPtrArray *remarks, char *remark)
{
  if (remark != NULL)
    g_ptr_array_add (remarks, remark);
}

/* What a player must not miss comes first. */
static GPtrArray *
list_remarks (const GsScenario *scenario, const GsAnswer *answer)
{
  const GsRoute *route = answer->scene.route;
  GPtrArray *remarks = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  add_remark (remarks, describe_leaving (route));
  add_remark (remarks, describe_passed_doors (answer));
  add_remark (remarks, describe_last_cell (scenario, route));
  if (route->itinerary != NULL)
    add_remark (remarks, gs_turns_describe_halts ((const GsTurn *) route->itinerary->data,
                                                  route->itinerary->len, scenario->map));
  add_remark (remarks, describe_unavoided (scenario, answer));
  add_remark (remarks, describe_shortfall (scenario, answer));
  add_remark (remarks, describe_first_facing (scenario->mover, route));
  return remarks;
}

/* Appends @part, which it takes, if the line is empty or has room for it. */
static void
append_if_fitting (GString *line, char *part)
{
  const gsize length = line->len;

  gs_append_part (line, part);
  if (length > 0 && !gs_text_fits_line (line->str))
    g_string_truncate (line, length);
}

/* Two lines: the sum, and the remarks with as much else as fits. The sum, which Details has in
 * full, gives its line to remarks that need both. */
static GsResultText
describe_found (const GsScenario *scenario, const GsAnswer *answer)
{
  const GsRoute *route = answer->scene.route;
  g_autoptr (GPtrArray) remarks = list_remarks (scenario, answer);
  g_autoptr (GString) line = g_string_new (NULL);
  g_autofree char *pace = describe_pace (scenario, answer);

  for (guint i = 0; i < remarks->len; i++)
    gs_append_part (line, g_strdup (remarks->pdata[i]));
  if (remarks->len > 1 && !gs_text_fits_line (line->str)
      && !gs_route_goes_by_stops (scenario, route))
    return (GsResultText){ make_headline (scenario, answer), g_strdup (remarks->pdata[0]),
                           g_strjoinv (" · ", (char **) remarks->pdata + 1) };

  if (route->ends_beside && !tells_end (line->str, scenario, route))
    append_if_fitting (line, describe_end (scenario, route));
  append_if_fitting (line, suggest_shortcut (answer));

  g_autofree char *whole = g_strjoin (" · ", pace, line->len > 0 ? line->str : NULL, NULL);
  const gboolean has_room = line->len == 0 || (route->leaves == NULL && gs_text_fits_line (whole));

  return (GsResultText){ make_headline (scenario, answer), gs_route_explain (scenario, route),
                         g_strdup (has_room ? whole : line->str) };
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
  if (answer->scene.route == NULL)
    return describe_no_route (&paced, answer);
  if (!gs_route_starts_in_reach (route))
    return describe_found (&paced, answer);
  return (GsResultText){ make_headline (&paced, answer), describe_end (&paced, route),
                         g_strdup ("") };
}

char *
gs_move_list_warnings (const GsAnswer *answer)
{
  g_return_val_if_fail (answer != NULL, NULL);

  GString *text = g_string_new (NULL);

  if (answer->scene.route != NULL)
    {
      gs_append_part (text, describe_leaving (answer->scene.route));
      gs_append_part (text, describe_passed_doors (answer));
    }
  else if (answer->opened != NULL)
    {
      gs_append_part (text, gs_no_route_explain (answer));
      gs_append_part (text, describe_opened (answer->scenario, answer));
    }
  return g_string_free (text, text->len == 0);
}

char *
gs_move_summarise (const GsAnswer *answer)
{
  g_return_val_if_fail (answer != NULL && answer->route != NULL, NULL);

  const GsMover mover = gs_answer_get_mover (answer);
  g_auto (GsResultText) card = gs_move_describe (answer->scenario, answer);
  g_autoptr (GPtrArray) avoided = g_ptr_array_new ();
  GString *line = g_string_new (card.value);

  if (answer->needed_route == NULL && needs_pace_named (&mover))
    g_string_printf (line, _ ("%s: %s"), name_pace (&mover, (int) mover.pace), card.value);
  for (char **name = mover.avoided; *name != NULL; name++)
    g_ptr_array_add (avoided, (gpointer) gs_name_to_display (*name));

  g_autofree char *list = avoided->len > 0 ? gs_list_to_display (avoided) : NULL;

  if (list != NULL && (mover.turn_rule == GS_TURN_RULE_PER_TURN || answer->route->is_leap))
    gs_append_part (line, g_strdup_printf (_ ("Avoiding %s"), list));
  if (answer->scene.route == NULL || gs_route_starts_in_reach (answer->route))
    {
      g_string_append_printf (line, " (%s)", card.working);
      gs_append_part (line, describe_opened (answer->scenario, answer));
      return g_string_free (line, FALSE);
    }

  g_autofree char *working = gs_route_explain (answer->scenario, answer->scene.route);

  g_string_append_printf (line, " (%s)", working);
  gs_append_part (line, gs_move_list_warnings (answer));
  return g_string_free (line, FALSE);
}
