#include "config.h"

#include "cli/command.h"
#include "cli/json.h"
#include "cli/listing.h"
#include "cli/map-arguments.h"
#include "cli/options.h"
#include "core/answer/caught-text.h"
#include "core/base/words.h"
#include "core/sight/area.h"
#include "core/sight/caught.h"

#include <glib/gi18n.h>

static void
append_json (GString *json, GsCell cell, gconstpointer map)
{
  gs_json_append_cell (json, map, cell);
}

static void
append_line (GString *text, GsCell cell, gconstpointer map)
{
  g_autofree char *name = gs_map_cell_to_text (map, cell);

  g_string_append_printf (text, "%s\n", name);
}

static void
append_caught_json (GString *json, const GsMap *map, const GsLayer *cells)
{
  g_autoptr (GArray) pieces = gs_area_list_caught (map, cells);

  for (guint i = 0; i < pieces->len; i++)
    {
      g_string_append (json, i > 0 ? ", " : "");
      gs_json_append_string (json, g_array_index (pieces, GsPlace, i).name);
    }
}

static void
append_caught_lines (GString *text, const GsScenario *scenario, const GsLayer *cells)
{
  g_auto (GsCaughtText) lines =
      gs_caught_describe (scenario->map, cells, gs_stops_get_start (scenario->stops), G_MAXUINT);

  if (lines.caught != NULL)
    g_string_append_printf (text, "%s\n", lines.caught);
  if (lines.allies != NULL)
    g_string_append_printf (text, "%s\n", lines.allies);
}

static gboolean
write_cells (const GsMapArguments *arguments, const GsArea *area, const GsLayer *cells,
             GError **error)
{
  const GsAmount count = GS_WHOLE (gs_layer_count (cells));
  g_autofree char *words =
      gs_cells_to_display (gs_map_get_tiling (arguments->scenario->map), count, NULL);
  g_autoptr (GString) text = g_string_new (NULL);

  if (arguments->wants_json)
    {
      g_string_append (text, "{\"size\": ");
      gs_json_append_amount (text, area->size);
      g_string_append (text, ", \"count\": ");
      gs_json_append_amount (text, count);
      g_string_append (text, ", \"caught\": [");
      append_caught_json (text, arguments->scenario->map, cells);
      g_string_append (text, "], \"cells\": [");
    }
  else
    {
      g_string_append_printf (text, _ ("Area: %s\n"), words);
      append_caught_lines (text, arguments->scenario, cells);
    }

  return gs_list_cells (text, cells, arguments->wants_json,
                        arguments->wants_json ? append_json : append_line, arguments->scenario->map,
                        error);
}

gboolean
gs_area_command (int argc, char **argv, GError **error)
{
  static const GsOptionName names[] = {
    { "size", "radius" },
    { "size", "length", N_ ("The same as --radius") },
    { NULL },
  };
  g_autoptr (GOptionContext) context = gs_command_context_new (argv[0], NULL);
  g_autoptr (GsOptions) given =
      gs_options_new (context, gs_area_settings, &(GsOptionStyle){ .names = names });
  g_autoptr (GsOptions) placed = gs_options_new (context, gs_area_placement_settings, NULL);
  g_auto (GsMapArguments) arguments = { 0 };

  if (!gs_command_context_parse_map (context, argc, argv, &arguments, error))
    return FALSE;

  GsScenario *scenario = arguments.scenario;

  /* A map that was saved with an area on it brings that, unless another is described. */
  if (scenario->overlays.shown != GS_OVERLAY_AREA || gs_options_has_any (given)
      || gs_options_has_any (placed))
    {
      if (gs_options_has (given, "radius") == gs_options_has (given, "length"))
        return gs_fail (error, GS_ERROR_VALUE,
                        _ ("Give the area’s size with either --radius or --length"));
      gs_overlays_init (&scenario->overlays);
    }
  gs_map_arguments_warn_of_clash (&arguments, gs_options_get (placed, "at"));
  gs_map_arguments_warn_of_clash (&arguments, gs_options_get (placed, "aim"));
  if (!gs_options_apply (given, scenario, error) || !gs_options_apply (placed, scenario, error))
    return FALSE;

  const GsArea area = gs_scenario_get_area (scenario);
  g_autoptr (GsLayer) cells =
      gs_area_find_cells (scenario->map, scenario->stops, &area, NULL, error);

  return cells != NULL && write_cells (&arguments, &area, cells, error);
}
