#include "config.h"

#include "cli/command.h"
#include "cli/json.h"
#include "cli/map-arguments.h"
#include "core/report-text.h"
#include "core/unit.h"
#include "core/words.h"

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
write_json (GString *json, const GsMap *map, const GsReport *report)
{
  const GsRange range = gs_map_measure_range (map);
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
  append_route (json, map, report->route);
  g_string_append (json, "}\n");
}

static void
write_text (GString *text, const GsMap *map, const GsReport *report)
{
  for (GsFigure figure = 0; figure < GS_N_FIGURES; figure++)
    {
      g_auto (GsFigureText) words = gs_figure_describe (figure, map, report);

      g_string_append_printf (text, "%s: %s (%s%s%s)\n", gs_figure_get_title (figure), words.value,
                              words.working, *words.remark != '\0' ? "; " : "", words.remark);
    }
  if (report->route != NULL && report->route->outcome == GS_ROUTE_FOUND)
    {
      g_autofree char *length = gs_route_length_to_display (map, report->route);

      g_string_append_printf (text, "%s: %s\n", _ ("Route"), length);
    }
}

gboolean
gs_measure_command (int argc, char **argv, GError **error)
{
  g_auto (GsMapArguments) arguments = { 0 };

  if (!gs_command_parse_map (argc, argv, NULL, &arguments, error)
      || !gs_map_check_costs (arguments.map, error))
    return FALSE;

  g_autoptr (GsRouter) router = gs_router_new ();
  g_autoptr (GsReport) report = gs_report_new (arguments.map, router, NULL);
  g_autoptr (GString) text = g_string_new (NULL);

  (arguments.wants_json ? write_json : write_text) (text, arguments.map, report);
  if (!gs_command_flush (text, error))
    return FALSE;

  /* The distance still stands, but a script must not take a refused search for "no route". */
  if (report->route == NULL)
    g_propagate_error (error, g_steal_pointer (&report->route_error));
  return report->route != NULL;
}
