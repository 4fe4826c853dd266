#include "config.h"

#include "cli/command.h"
#include "cli/json.h"
#include "cli/map-arguments.h"
#include "core/answer/result-text.h"
#include "core/base/unit.h"
#include "core/base/words.h"
#include "core/map/pieces.h"

#include <glib/gi18n.h>

static void
append_key (GString *json, const char *key)
{
  g_string_append_printf (json, "%s\"%s\": ", json->str[json->len - 1] == '{' ? "" : ", ", key);
}

static void
append_amount (GString *json, const char *key, GsAmount amount)
{
  append_key (json, key);
  gs_json_append_amount (json, amount);
}

static void
append_string (GString *json, const char *key, const char *text)
{
  append_key (json, key);
  gs_json_append_string (json, text);
}

static void
append_itinerary (GString *json, const GsMap *map, const GsRoute *route)
{
  g_string_append_c (json, '[');
  for (guint i = 0; i < route->itinerary->len; i++)
    {
      const GsTurn *turn = &g_array_index (route->itinerary, GsTurn, i);

      g_string_append (json, i > 0 ? ", {" : "{");
      append_amount (json, "turn", GS_WHOLE (turn->number));
      append_key (json, "to");
      gs_json_append_cell (json, map, g_array_index (route->cells, GsCell, turn->last_step));
      append_amount (json, "spent", turn->spent);
      append_amount (json, "left", turn->left);
      append_amount (json, "length", gs_amount_multiply (turn->length, map->cell_size));
      g_string_append_c (json, '}');
    }
  g_string_append_c (json, ']');
}

static void
append_route (GString *json, const GsMap *map, const GsRoute *route)
{
  const gboolean is_found = route != NULL && route->outcome == GS_ROUTE_FOUND;

  if (is_found)
    {
      append_amount (json, "cost", route->cost);
      append_amount (json, "turns", GS_WHOLE (route->turns));
      append_amount (json, "steps", GS_WHOLE (route->steps));
      append_amount (json, "route_length", gs_amount_multiply (route->length, map->cell_size));
    }
  else
    g_string_append (json,
                     ", \"cost\": null, \"turns\": null, \"steps\": null, \"route_length\": null");

  if (is_found && route->cells != NULL)
    {
      append_key (json, "route");
      gs_json_append_cells (json, map, route->cells);
      append_key (json, "itinerary");
      append_itinerary (json, map, route);
    }
  else
    g_string_append (json, ", \"route\": null, \"itinerary\": null");
}

static void
append_paces (GString *json, const GsMover *mover, const GArray *results)
{
  append_key (json, "paces");
  g_string_append_c (json, '[');
  for (guint i = 0; i < results->len; i++)
    {
      const GsJourney *result = &g_array_index (results, GsJourney, i);

      g_string_append (json, i > 0 ? ", {" : "{");
      append_string (json, "name", g_array_index (mover->paces, GsPace, i).name);
      if (result->is_found)
        {
          append_amount (json, "cost", result->cost);
          append_amount (json, "turns", GS_WHOLE (result->turns));
        }
      else
        g_string_append (json, ", \"cost\": null, \"turns\": null");
      g_string_append (json, result->is_refused ? ", \"past_limit\": true}" : "}");
    }
  g_string_append_c (json, ']');
}

static void
write_json (GString *json, const GsScenario *scenario, const GsAnswer *answer)
{
  const GsMap *map = scenario->map;
  const GsRange range = gs_scenario_measure_range (scenario);
  GsAmount converted;

  g_string_append_c (json, '{');
  append_amount (json, "distance", range.distance);
  append_amount (json, "map_distance", range.map_distance);
  append_string (json, "unit", map->unit);
  if (gs_unit_convert (range.map_distance, map->unit, map->second_unit, &converted))
    {
      append_amount (json, "second_distance", converted);
      append_string (json, "second_unit", map->second_unit);
    }
  append_amount (json, "straight_line", range.straight_line);
  append_string (json, "band", gs_bands_get_name (map->bands, range.band));
  append_key (json, "too_close");
  g_string_append (json, range.is_too_close ? "true" : "false");
  append_route (json, map, answer->route);
  append_paces (json, scenario->mover, answer->paces);
  if (answer->route != NULL && answer->route->ends_beside)
    append_string (json, "next_to",
                   gs_map_find_piece (map, gs_stops_get_target (scenario->stops))->name);
  g_string_append (json, "}\n");
}

static void
write_text (GString *text, const GsScenario *scenario, const GsAnswer *answer)
{
  for (GsResult result = 0; result < GS_N_RESULTS; result++)
    {
      if (!gs_result_applies (result, scenario))
        continue;

      g_auto (GsResultText) words = gs_result_describe (result, scenario, answer);

      g_string_append_printf (text, "%s: %s (%s%s%s)\n", gs_result_get_title (result), words.value,
                              words.working, *words.remark != '\0' ? "; " : "", words.remark);
    }
  if (answer->route != NULL && answer->route->outcome == GS_ROUTE_FOUND)
    {
      g_autofree char *length = gs_route_length_to_display (scenario->map, answer->route);

      g_string_append_printf (text, "%s: %s\n", _ ("Route"), length);
    }
}

gboolean
gs_measure_command (int argc, char **argv, GError **error)
{
  g_auto (GsMapArguments) arguments = { 0 };

  if (!gs_command_parse_map (argc, argv, NULL, &arguments, error)
      || !gs_mover_check_costs (arguments.scenario->mover, arguments.scenario->map, error))
    return FALSE;

  const GsQuestion question = gs_question_for_results (arguments.scenario);
  g_autoptr (GsAnswer) answer = gs_answer_new (arguments.scenario, &question, NULL, NULL);
  g_autoptr (GString) text = g_string_new (NULL);

  (arguments.wants_json ? write_json : write_text) (text, arguments.scenario, answer);
  if (!gs_command_flush (text, error))
    return FALSE;

  /* The distance still stands, but a script must not take a refused search for "no route". */
  if (answer->route == NULL)
    g_propagate_error (error, g_error_copy (answer->route_error));
  return answer->route != NULL;
}
