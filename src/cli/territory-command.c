#include "config.h"

#include "cli/map-arguments.h"
#include "core/answer/territory-text.h"

#include <glib/gi18n.h>

static void
report_territory (GsReport *report, const GsAnswer *answer)
{
  const GsTerritory *territory = answer->scene.territory;
  g_autofree char *shares = gs_territory_shares_to_display (territory);

  gs_report_line (report, "%s", shares);
  gs_report_open (report, "cells", '{');
  for (guint i = 0; i < territory->rivals->len; i++)
    {
      const GsRival *rival = &g_array_index (territory->rivals, GsRival, i);

      gs_report_count (report, rival->name, rival->n_cells);
    }
  gs_report_close (report, '}');
  gs_report_count (report, "contested", territory->n_contested);
  gs_report_string (report, "by", territory->is_by_turns ? "turns" : "cost");
  gs_report_open (report, "places", '[');
  for (guint i = 0; i < territory->races->len; i++)
    {
      const GsRace *race = &g_array_index (territory->races, GsRace, i);
      g_autofree char *outcome = gs_race_to_display (territory, race, answer->scenario);

      gs_report_line (report, "%s", outcome);
      gs_report_open (report, NULL, '{');
      gs_report_string (report, "name", race->name);
      gs_report_string (report, "first", gs_territory_get_name (territory, race->owner));
      gs_report_amount (report, "lead", race->has_runner_up, race->lead);
      gs_report_close (report, '}');
    }
  gs_report_close (report, ']');
}

gboolean
gs_territory_command (GsCommandLine *line, GError **error)
{
  GStrv names = NULL;
  const GOptionEntry entries[] = {
    { "place", 0, 0, G_OPTION_ARG_STRING_ARRAY, &names,
      N_ ("A place, team or cell that sets out; by default those ticked, or all teams"),
      N_ ("NAME") },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GsMapArguments) arguments = { 0 };

  if (!gs_command_parse_map (line, entries, &arguments, error))
    return FALSE;
  if (!gs_map_arguments_take_rivals (&arguments, names, error))
    return gs_command_blame (error, "place");
  return gs_map_arguments_answer (&arguments, GS_SHOW (GS_OVERLAY_TERRITORY), report_territory,
                                  error);
}
