#include "config.h"

#include "cli/command.h"
#include "cli/json.h"
#include "cli/listing.h"
#include "cli/map-arguments.h"
#include "core/base/amount-text.h"
#include "core/base/words.h"
#include "core/search/reach.h"

#include <glib/gi18n.h>

typedef struct
{
  const GsMapArguments *arguments;
  const GsReach *reach;
} Answer;

static void
append_json (GString *json, const GsMap *map, GsCell cell, GsAmount cost, gint64 turns)
{
  gs_json_append_cell (g_string_append (json, "{\"cell\": "), map, cell);
  gs_json_append_amount (g_string_append (json, ", \"cost\": "), cost);
  g_string_append_printf (json, ", \"turns\": %" G_GINT64_FORMAT "}", turns);
}

static void
append_line (GString *text, const GsScenario *scenario, GsCell cell, GsAmount cost, gint64 turns)
{
  g_autofree char *name = gs_map_cell_to_text (scenario->map, cell);
  g_autofree char *points = gs_points_to_display (cost);
  g_autofree char *time = gs_turns_to_display (scenario->mover->turn_word, turns);

  g_string_append_printf (text, "%s: %s, %s\n", name, points, time);
}

static void
append_cell (GString *text, GsCell cell, gconstpointer user_data)
{
  const Answer *answer = user_data;
  GsAmount cost = GS_WHOLE (0);
  gint64 turns = 0;

  gs_reach_lookup (answer->reach, cell, &cost, &turns);
  if (answer->arguments->wants_json)
    append_json (text, answer->arguments->scenario->map, cell, cost, turns);
  else
    append_line (text, answer->arguments->scenario, cell, cost, turns);
}

static void
write_heading (GString *text, const GsScenario *scenario, gint64 turns, gint64 count)
{
  g_autofree char *cells =
      gs_cells_to_display (gs_map_get_tiling (scenario->map), GS_WHOLE (count), NULL);
  g_autofree char *time = gs_turns_to_display (scenario->mover->turn_word, turns);

  /* Translators: "Reach (2 turns): 469 hexes" */
  g_string_append_printf (text, _ ("Reach (%s): %s\n"), time, cells);
}

gboolean
gs_reach_command (int argc, char **argv, GError **error)
{
  g_autofree char *turns_text = NULL;
  const GOptionEntry entries[] = {
    { "turns", 0, 0, G_OPTION_ARG_STRING, &turns_text,
      N_ ("How many turns to move for; 1 by default"), "N" },
    { NULL },
  };
  g_auto (GsMapArguments) arguments = { 0 };
  gint64 turns = 1;

  if (!gs_command_parse_map (argc, argv, entries, &arguments, error))
    return FALSE;
  if (arguments.scenario->overlays.shown == GS_OVERLAY_REACH)
    turns = arguments.scenario->overlays.reach_turns;
  if (turns_text != NULL && !gs_count_parse (turns_text, 0, GS_MAX_STEPS, &turns, error))
    return gs_command_blame (error, "turns");

  const GsMap *map = arguments.scenario->map;
  const GsCell start = gs_stops_get_start (arguments.scenario->stops);
  const GsMover mover = gs_mover_for_start (arguments.scenario->mover, map, start);
  g_autoptr (GsReach) reach = gs_reach_new (map, &mover, start, turns, NULL, error);

  if (reach == NULL)
    return FALSE;

  const gint64 count = gs_layer_count (gs_reach_get_cells (reach));
  g_autoptr (GString) text = g_string_new (NULL);

  if (arguments.wants_json)
    g_string_append_printf (text, "{\"count\": %" G_GINT64_FORMAT ", \"cells\": [", count);
  else
    write_heading (text, arguments.scenario, turns, count);
  return gs_list_cells (text, gs_reach_get_cells (reach), arguments.wants_json, append_cell,
                        &(Answer){ &arguments, reach }, error);
}
