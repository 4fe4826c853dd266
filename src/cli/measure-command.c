#include "config.h"

#include "cli/map-arguments.h"
#include "core/answer/caveats.h"
#include "core/answer/halt-text.h"
#include "core/answer/result-text.h"
#include "core/answer/working-text.h"
#include "core/base/amount-text.h"
#include "core/base/unit.h"
#include "core/base/words.h"
#include "core/map/pieces.h"

#include <glib/gi18n.h>

static void
report_facing (GsReport *report, const char *key, GsFacing facing)
{
  gs_report_string (report, key, facing != GS_FACING_ANY ? gs_facing_choices[facing].word : NULL);
}

static void
report_halt (GsReport *report, GsHalt halt)
{
  static const char *const kinds[] = {
    [GS_HALT_TERRAIN] = "terrain", [GS_HALT_EDGE] = "edge", [GS_HALT_CONTROL] = "control"
  };

  if (halt.kind == GS_HALT_FREE)
    return;
  gs_report_open (report, "stopped_by", '{');
  gs_report_string (report, "kind", kinds[halt.kind]);
  gs_report_string (report, "name", gs_halt_get_name (halt, report->map));
  gs_report_close (report, '}');
}

static void
report_charges (GsReport *report, const GArray *charges)
{
  static const char *const kinds[] = {
    [GS_CHARGE_TERRAIN] = "terrain",
    [GS_CHARGE_WAY] = "way",
    [GS_CHARGE_EDGE] = "edge",
    [GS_CHARGE_CLIMB] = "climb",
    [GS_CHARGE_DESCENT] = "descent",
    [GS_CHARGE_TURNING] = "turning",
    [GS_CHARGE_CONTROL_ENTER] = "control-enter",
    [GS_CHARGE_CONTROL_LEAVE] = "control-leave",
    [GS_CHARGE_LANDING] = "landing",
    [GS_CHARGE_LEAP] = "leap",
    [GS_CHARGE_SQUEEZE] = "squeeze",
    [GS_CHARGE_FOE] = "foe",
    [GS_CHARGE_RISE] = "rise",
  };

  gs_report_open (report, "charges", '[');
  for (guint i = 0; i < charges->len; i++)
    {
      const GsCharge *charge = &g_array_index (charges, GsCharge, i);

      gs_report_open (report, NULL, '{');
      gs_report_string (report, "kind", kinds[charge->kind]);
      gs_report_string (report, "name", gs_charge_get_name (charge, report->map));
      gs_report_amount (report, "count", TRUE, gs_charge_get_quantity (charge));
      gs_report_amount (report, "cost", TRUE, charge->cost);
      gs_report_close (report, '}');
    }
  gs_report_close (report, ']');
}

static void
report_itinerary (GsReport *report, const GsRoute *route)
{
  gs_report_open (report, "route", '[');
  for (guint i = 0; i < route->cells->len; i++)
    gs_report_cell (report, NULL, g_array_index (route->cells, GsCell, i));
  gs_report_close (report, ']');
  gs_report_open (report, "itinerary", '[');
  for (guint i = 0; i < route->itinerary->len; i++)
    {
      const GsTurn *turn = &g_array_index (route->itinerary, GsTurn, i);

      gs_report_open (report, NULL, '{');
      gs_report_amount (report, "turn", TRUE, GS_WHOLE (turn->number));
      gs_report_cell (report, "to", g_array_index (route->cells, GsCell, turn->last_step));
      gs_report_amount (report, "spent", TRUE, turn->spent);
      gs_report_amount (report, "left", TRUE, turn->left);
      gs_report_amount (report, "length", TRUE,
                        gs_amount_multiply (turn->length, report->map->cell_size));
      report_facing (report, "facing", turn->facing);
      report_halt (report, turn->halt);
      gs_report_close (report, '}');
    }
  gs_report_close (report, ']');
}

/* @route is NULL if it was refused. */
static void
report_route (GsReport *report, const GsRoute *route)
{
  const gboolean is_found = gs_route_summarise (route).is_found;
  const GsRoute *figures = is_found ? route : &(GsRoute){ .length = GS_WHOLE (0) };

  gs_report_amount (report, "cost", is_found, figures->cost);
  gs_report_amount (report, "turns", is_found, GS_WHOLE (figures->turns));
  gs_report_amount (report, "steps", is_found, GS_WHOLE (figures->steps));
  gs_report_amount (report, "route_length", is_found,
                    gs_amount_multiply (figures->length, report->map->cell_size));
  report_facing (report, "first_facing", figures->first_facing);
  report_facing (report, "facing", figures->facing);
  gs_report_flag (report, "ends_under", gs_route_ends_under (route));
  gs_report_count (report, "rise", figures->rise);
  gs_report_open (report, "leaves", '[');
  for (char **name = figures->leaves; name != NULL && *name != NULL; name++)
    gs_report_string (report, NULL, *name);
  gs_report_close (report, ']');
  if (figures->cells != NULL)
    report_itinerary (report, route);
  else
    {
      gs_report_literal (report, "route", NULL);
      gs_report_literal (report, "itinerary", NULL);
    }
  if (is_found)
    report_charges (report, route->charges);
  else
    gs_report_literal (report, "charges", NULL);
}

static void
report_doors (GsReport *report, const GArray *doors)
{
  gs_report_open (report, "doors", '[');
  for (guint i = 0; doors != NULL && i < doors->len; i++)
    {
      const GsEdge door = g_array_index (doors, GsEdge, i);

      gs_report_open (report, NULL, '{');
      gs_report_string (report, "name",
                        gs_map_get_feature (report->map, door.cell, door.side)->name);
      gs_report_cell (report, "cell", door.cell);
      gs_report_cell (report, "edge_to",
                      gs_take_step (gs_map_get_tiling (report->map), door.cell, door.side));
      gs_report_close (report, '}');
    }
  gs_report_close (report, ']');
}

/* The routes that the card tells of beside that of the pace in force. */
static void
report_other_routes (GsReport *report, const GsAnswer *answer)
{
  const GsMover mover = gs_answer_get_mover (answer);

  if (answer->needed_route != NULL)
    {
      gs_report_open (report, "needs", '{');
      gs_report_string (report, "pace", gs_mover_get_pace (&mover)->name);
      report_route (report, answer->needed_route);
      gs_report_close (report, '}');
    }
  if (answer->unavoided_route != NULL)
    {
      gs_report_open (report, "without_avoiding", '{');
      report_route (report, answer->unavoided_route);
      gs_report_close (report, '}');
    }
  if (answer->opened != NULL)
    {
      gs_report_open (report, "with_doors_open", '{');
      report_route (report, answer->opened->route);
      gs_report_close (report, '}');
    }
}

static void
report_caveats (GsReport *report, const GsAnswer *answer)
{
  g_auto (GStrv) caveats = gs_answer_list_caveats (answer);

  gs_report_open (report, "caveats", '[');
  for (char **caveat = caveats; *caveat != NULL; caveat++)
    {
      gs_report_string (report, NULL, *caveat);
      gs_report_line (report, "%s", _ (*caveat));
    }
  gs_report_close (report, ']');
}

/* "Jump 1: Elm · 2 pc", for each turn, if any ends where it does for more reason than its points.
 */
static void
print_stops (GsReport *report, const GsScenario *scenario, const GsRoute *route)
{
  g_autofree char *title = gs_turn_word_to_title (scenario->mover->turn_word);
  g_autofree char *halts = gs_turns_describe_halts ((const GsTurn *) route->itinerary->data,
                                                    route->itinerary->len, report->map);

  if (halts == NULL && !gs_route_goes_by_stops (scenario, route))
    return;
  for (guint i = 0; i < route->itinerary->len; i++)
    {
      const GsTurn *turn = &g_array_index (route->itinerary, GsTurn, i);
      g_autofree char *number = gs_count_to_display (turn->number);
      g_autofree char *stop = gs_turn_name_end (turn, route, report->map);
      g_autoptr (GString) text = g_string_new (stop);

      gs_append_part (text, gs_map_length_to_display (report->map, turn->length));
      gs_turn_describe_end (turn, report->map, text);
      gs_report_line (report, "%s %s: %s", title, number, text->str);
    }
}

/* What the card has no room for. */
static void
print_details (GsReport *report, const GsScenario *scenario, const GsRoute *route)
{
  g_autofree char *length = gs_route_length_to_display (report->map, route);
  g_autoptr (GPtrArray) sum = gs_route_tabulate (scenario, route);

  gs_report_line (report, "%s: %s", _ ("Route"), length);
  if (route->turns > 1 && route->itinerary != NULL)
    print_stops (report, scenario, route);
  if (route->charges->len > 1)
    gs_report_table (report, sum, GS_N_SUM_COLUMNS);
}

static void
report_paces (GsReport *report, const GsAnswer *answer)
{
  gs_report_open (report, "paces", '[');
  for (guint i = 0; i < answer->paces->len; i++)
    {
      const GsJourney *journey = &g_array_index (answer->paces, GsJourney, i);

      gs_report_open (report, NULL, '{');
      gs_report_string (report, "name",
                        g_array_index (answer->scenario->mover->paces, GsPace, i).name);
      gs_report_amount (report, "cost", journey->is_found, journey->cost);
      gs_report_amount (report, "turns", journey->is_found, GS_WHOLE (journey->turns));
      if (answer->paces_under & 1U << i)
        gs_report_flag (report, "ends_under", TRUE);
      if (journey->is_refused)
        gs_report_flag (report, "past_limit", TRUE);
      gs_report_close (report, '}');
    }
  gs_report_close (report, ']');
}

static void
report_range (GsReport *report, const GsScenario *scenario)
{
  const GsMap *map = scenario->map;
  const GsRange range = gs_scenario_measure_range (scenario);
  g_autoptr (GArray) bands = gs_map_dup_bands (map, gs_stops_get_start (scenario->stops));
  GsAmount converted;

  gs_report_amount (report, "distance", TRUE, range.distance);
  gs_report_amount (report, "map_distance", TRUE, range.map_distance);
  gs_report_string (report, "unit", map->unit);
  if (gs_unit_convert (range.map_distance, map->unit, map->second_unit, &converted))
    {
      gs_report_amount (report, "second_distance", TRUE, converted);
      gs_report_string (report, "second_unit", map->second_unit);
    }
  gs_report_amount (report, "straight_line", TRUE, range.straight_line);
  gs_report_string (report, "band", gs_bands_get_name (bands, range.band));
  gs_report_flag (report, "too_close", range.is_too_close);
}

static void
report_answer (GsReport *report, const GsAnswer *answer)
{
  const GsScenario *scenario = answer->scenario;

  for (GsResult result = 0; result < GS_N_RESULTS; result++)
    if (gs_result_applies (result, scenario))
      {
        g_auto (GsResultText) card = gs_result_describe (result, scenario, answer);

        gs_report_line (report, "%s: %s (%s%s%s)", gs_result_get_title (result), card.value,
                        card.working, *card.remark != '\0' ? "; " : "", card.remark);
      }
  report_range (report, scenario);
  report_route (report, answer->route);
  report_paces (report, answer);
  gs_report_flag (report, "in_reach", answer->route != NULL && answer->route->in_reach);
  if (answer->route != NULL && answer->route->ends_beside)
    gs_report_string (report, "next_to", gs_scenario_find_target_piece (scenario)->name);
  report_doors (report, answer->doors);
  report_other_routes (report, answer);
  if (answer->scene.route != NULL && !report->is_json)
    print_details (report, scenario, answer->scene.route);
  report_caveats (report, answer);
}

gboolean
gs_measure_command (GsCommandLine *line, GError **error)
{
  g_auto (GsMapArguments) arguments = { 0 };

  if (!gs_command_parse_map (line, NULL, &arguments, error)
      || !gs_mover_check_costs (arguments.scenario->mover, arguments.scenario->map, error))
    return FALSE;

  const GsQuestion question = gs_question_for_results (arguments.scenario);
  g_autoptr (GsAnswer) answer = gs_answer_new (arguments.scenario, &question, NULL, NULL);
  GsReport report = gs_report_begin (arguments.scenario->map, arguments.wants_json);

  report_answer (&report, answer);
  if (!gs_report_end (&report, error))
    return FALSE;

  /* The distance still stands, but a script must not take a refused search for "no route". */
  if (answer->route == NULL)
    g_propagate_error (error, g_error_copy (answer->route_error));
  return answer->route != NULL;
}
