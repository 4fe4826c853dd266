#include "config.h"

#include "core/answer/pace-text.h"

#include "core/answer/range.h"
#include "core/base/amount-text.h"
#include "core/base/words.h"
#include "core/map/pieces.h"

#include <glib/gi18n.h>

#define MAX_LEGS 8

/* A price for each that is less even than this is an average, and the total says more. */
#define MAX_PRICE_DENOMINATOR 100

static char *
name_cells (const GsMap *map, const GsTerrain *entry, GsAmount count)
{
  g_autofree char *figure = gs_amount_to_display (count);
  const char *name = gs_name_to_display (entry->name);
  const gulong n = gs_amount_to_plural (count);

  if (gs_terrain_is_named_after_cost (entry))
    return gs_cells_to_display (gs_map_get_tiling (map), count, NULL);
  if (map->grid == GS_GRID_SQUARE)
    /* Translators: a number and a terrain, such as "4 Clear squares". */
    return g_strdup_printf (ngettext ("%s %s square", "%s %s squares", n), figure, name);
  if (map->grid == GS_GRID_TRIANGLE)
    return g_strdup_printf (ngettext ("%s %s triangle", "%s %s triangles", n), figure, name);
  return g_strdup_printf (ngettext ("%s %s hex", "%s %s hexes", n), figure, name);
}

static char *
name_charge (const GsMap *map, const GsCharge *charge)
{
  g_autofree char *count = gs_count_to_display (charge->count);
  const gulong n = gs_amount_to_plural (GS_WHOLE (charge->count));

  switch (charge->kind)
    {
    case GS_CHARGE_TERRAIN:
      return name_cells (map, gs_palette_get (map->terrains, charge->id), charge->length);
    case GS_CHARGE_WAY:
      return name_cells (map, gs_palette_get (map->features, charge->id), charge->length);
    case GS_CHARGE_EDGE:
      /* Translators: a number and an edge feature, such as "2 River crossings". */
      return g_strdup_printf (
          ngettext ("%s %s crossing", "%s %s crossings", n), count,
          gs_name_to_display (gs_palette_get (map->features, charge->id)->name));
    case GS_CHARGE_CLIMB:
      return g_strdup_printf (ngettext ("%s level up", "%s levels up", n), count);
    default:
      break;
    }
  return g_strdup_printf (ngettext ("%s level down", "%s levels down", n), count);
}

static void
append_charge (GString *text, const GsMap *map, const GsCharge *charge)
{
  const GsAmount quantity =
      charge->length.numerator > 0 ? charge->length : GS_WHOLE (charge->count);
  const GsAmount price = gs_amount_divide (charge->cost, quantity);
  g_autofree char *what = name_charge (map, charge);
  g_autofree char *each = gs_amount_to_display (price);
  g_autofree char *total = gs_points_to_display (charge->cost);

  g_string_append_printf (text, "%s%s", text->len > 0 ? " + " : "", what);
  if (gs_amount_equal (charge->cost, quantity))
    return;
  if (!price.is_rounded && price.denominator <= MAX_PRICE_DENOMINATOR)
    g_string_append_printf (text, " × %s", each);
  else
    g_string_append_printf (text, " (%s)", total);
}

/* "3 Road hexes × ⅔ + 1 Clear hex + 1 River crossing × 2", which adds up to the route's cost. */
static char *
explain_cost (const GsRoute *route, const GsMap *map)
{
  if (route->steps == 0)
    return g_strdup (_ ("Already there"));

  GString *text = g_string_new (NULL);

  for (guint i = 0; i < route->charges->len; i++)
    append_charge (text, map, &g_array_index (route->charges, GsCharge, i));
  return g_string_free (text, FALSE);
}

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

char *
gs_spending_to_display (const GsScenario *scenario, GsAmount points)
{
  g_return_val_if_fail (scenario != NULL, NULL);

  return scenario->mover->shown == GS_MOVEMENT_SHOWN_LENGTH
             ? gs_map_length_to_display (scenario->map, points)
             : gs_points_to_display (points);
}

typedef enum
{
  GETS_THERE,
  TAKES_ONE_TURN,
  TAKES_ONE_TURN_AT_THIS_COST,
} Ability;

/* The name of the first pace that has @ability, or NULL. */
static const char *
find_able_pace (const GsAnswer *answer, Ability ability)
{
  for (guint i = 0; answer->paces != NULL && i < answer->paces->len; i++)
    {
      const GsJourney *result = &g_array_index (answer->paces, GsJourney, i);

      if (result->is_found && (ability < TAKES_ONE_TURN || result->turns <= 1)
          && (ability < TAKES_ONE_TURN_AT_THIS_COST
              || gs_amount_equal (result->cost, answer->route->cost)))
        return gs_name_to_display (g_array_index (answer->scenario->mover->paces, GsPace, i).name);
    }
  return NULL;
}

/* "Fly: 1 turn", for a pace that does it at another cost than the headline's; or NULL. */
static char *
suggest_shortcut (const GsAnswer *answer)
{
  const GsMover *mover = answer->scenario->mover;
  const char *pace = find_able_pace (answer, TAKES_ONE_TURN);

  if (pace == NULL || answer->route->turns <= 1 || mover->shown == GS_MOVEMENT_SHOWN_TURNS
      || find_able_pace (answer, TAKES_ONE_TURN_AT_THIS_COST) != NULL)
    return NULL;

  g_autofree char *turn = gs_turns_to_display (mover->turn_word, 1);

  return g_strdup_printf (_ ("%s: %s"), pace, turn);
}

/* "6 MP", "3 days" or "35 ft, needs Dash". */
static char *
make_headline (const GsScenario *scenario, const GsAnswer *answer)
{
  const GsMover *mover = scenario->mover;

  if (mover->shown == GS_MOVEMENT_SHOWN_TURNS)
    return gs_turns_to_display (mover->turn_word, answer->route->turns);

  g_autofree char *cost = gs_spending_to_display (scenario, answer->route->cost);
  const char *pace =
      answer->route->turns > 1 ? find_able_pace (answer, TAKES_ONE_TURN_AT_THIS_COST) : NULL;

  /* Translators: a move, and the pace that makes it in one turn: "35 ft, needs Dash". */
  return pace != NULL ? g_strdup_printf (_ ("%s, needs %s"), cost, pace) : g_steal_pointer (&cost);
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

static char *
describe_speed (const GsScenario *scenario)
{
  const GsMover *mover = scenario->mover;
  const GsPace *pace = gs_mover_get_pace (mover);
  g_autofree char *speed = gs_speed_to_display (
      scenario, gs_amount_divide (gs_mover_get_points (mover), mover->action_cost));

  return pace != NULL ? g_strdup_printf (_ ("%s: %s"), gs_name_to_display (pace->name), speed)
                      : g_steal_pointer (&speed);
}

/* "2 turns at 6 MP", or "On Foot: 24 mi per day". */
static char *
make_remark (const GsScenario *scenario, const GsAnswer *answer)
{
  const GsMover *mover = scenario->mover;

  if (mover->shown == GS_MOVEMENT_SHOWN_TURNS)
    return describe_speed (scenario);

  g_autofree char *turns = gs_turns_to_display (mover->turn_word, answer->route->turns);
  g_autofree char *points = gs_spending_to_display (scenario, gs_mover_get_points (mover));

  /* Translators: such as "2 turns at 6 MP". */
  return g_strdup_printf (_ ("%s at %s"), turns, points);
}

/* "2 pc + 1 pc" where the answer is in turns and they are few and separate; otherwise NULL. */
static char *
list_legs (const GsScenario *scenario, const GsRoute *route)
{
  if (scenario->mover->shown != GS_MOVEMENT_SHOWN_TURNS
      || scenario->mover->turn_rule != GS_TURN_RULE_PER_TURN || route->cells == NULL
      || route->itinerary->len == 0 || route->itinerary->len > MAX_LEGS)
    return NULL;

  GString *text = g_string_new (NULL);

  for (guint i = 0; i < route->itinerary->len; i++)
    {
      const GsAmount cells = g_array_index (route->itinerary, GsTurn, i).length;
      g_autofree char *length = gs_map_length_to_display (scenario->map, cells);

      g_string_append_printf (text, "%s%s", i > 0 ? " + " : "", length);
    }
  return g_string_free (text, FALSE);
}

/* "Jump-4 has a route", or "". */
static char *
suggest_pace (const GsAnswer *answer)
{
  const char *pace = find_able_pace (answer, GETS_THERE);

  /* Translators: the name of another pace, such as "Jump-4" or "By Boat". */
  return pace != NULL ? g_strdup_printf (_ ("%s has a route"), pace) : g_strdup ("");
}

static char *
explain_no_route (const GsAnswer *answer)
{
  const GsRouteOutcome outcome = answer->route->outcome;

  if (outcome == GS_ROUTE_NO_HALT)
    return g_strdup (_ ("It is too far between the places to halt"));
  if (outcome == GS_ROUTE_STEP_TOO_DEAR)
    return g_strdup (_ ("A step costs more than a whole turn’s points"));

  const GsFootprint body =
      gs_map_get_footprint (answer->scenario->map, gs_stops_get_start (answer->scenario->stops));

  if (body.count > 1)
    return g_strdup (_ ("Every way is blocked, or too narrow"));
  return answer->route->ends_beside ? describe_end (answer->scenario, answer->route)
                                    : g_strdup (_ ("Every way is blocked"));
}

static GsResultText
describe_found (const GsScenario *scenario, const GsAnswer *answer)
{
  const GsRoute *route = answer->route;
  g_autofree char *remark = make_remark (scenario, answer);
  g_autofree char *end = route->ends_beside ? describe_end (answer->scenario, route) : NULL;
  g_autofree char *shortcut = suggest_shortcut (answer);
  char *legs = list_legs (scenario, route);

  return (GsResultText){
    make_headline (scenario, answer), legs != NULL ? legs : explain_cost (route, scenario->map),
    g_strjoin (" · ", remark, end != NULL ? end : shortcut, end != NULL ? shortcut : NULL, NULL)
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
    return (GsResultText){ g_strdup (_ ("No route")), explain_no_route (answer),
                           suggest_pace (answer) };
  if (!route->ends_beside || route->steps > 0)
    return describe_found (&paced, answer);
  return (GsResultText){ gs_route_starts_adjacent (answer->scenario, route)
                             ? g_strdup (_ ("Adjacent"))
                             : make_headline (&paced, answer),
                         describe_end (answer->scenario, route), g_strdup ("") };
}
