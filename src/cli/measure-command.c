#include "config.h"

#include "cli/map-arguments.h"
#include "core/answer/result-text.h"
#include "core/base/unit.h"
#include "core/map/pieces.h"

#include <glib/gi18n.h>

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
      gs_report_close (report, '}');
    }
  gs_report_close (report, ']');
}

/* @route is NULL if none was found. */
static void
report_route (GsReport *report, const GsRoute *route)
{
  const gboolean is_found = route != NULL;
  const GsRoute *figures = is_found ? route : &(GsRoute){ .length = GS_WHOLE (0) };
  g_autofree char *length = is_found ? gs_route_length_to_display (report->map, route) : NULL;

  gs_report_amount (report, "cost", is_found, figures->cost);
  gs_report_amount (report, "turns", is_found, GS_WHOLE (figures->turns));
  gs_report_amount (report, "steps", is_found, GS_WHOLE (figures->steps));
  gs_report_amount (report, "route_length", is_found,
                    gs_amount_multiply (figures->length, report->map->cell_size));
  if (is_found)
    gs_report_line (report, "%s: %s", _ ("Route"), length);
  if (figures->cells != NULL)
    report_itinerary (report, route);
  else
    {
      gs_report_literal (report, "route", NULL);
      gs_report_literal (report, "itinerary", NULL);
    }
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
  gs_report_string (report, "band", gs_bands_get_name (map->bands, range.band));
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
  report_route (report, answer->scene.route);
  report_paces (report, answer);
  if (answer->route != NULL && answer->route->ends_beside)
    gs_report_string (
        report, "next_to",
        gs_map_find_piece (scenario->map, gs_stops_get_target (scenario->stops))->name);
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
