#include "config.h"

#include "cli/map-arguments.h"
#include "core/answer/working-text.h"
#include "core/base/amount-text.h"
#include "core/base/words.h"

#include <glib/gi18n.h>

typedef struct
{
  GsReport *report;
  const GsScene *scene;
} Listing;

static void
report_cell (GsCell cell, guint16 value, gpointer user_data)
{
  const Listing *listing = user_data;
  GsReport *report = listing->report;
  const GsScene *scene = listing->scene;
  GsAmount cost = GS_WHOLE (0);
  gint64 turns = 0;

  if (report->error != NULL)
    return;
  gs_reach_lookup (scene->reach, cell, &cost, &turns);
  gs_report_open (report, NULL, '{');
  gs_report_cell (report, "cell", cell);
  gs_report_amount (report, "cost", TRUE, cost);
  gs_report_count (report, "turns", turns);
  gs_report_close (report, '}');
  if (report->is_json) /* A million lines would be worded for nothing. */
    return;

  g_autofree char *name = gs_map_cell_to_text (scene->map, cell);
  g_autofree char *points = gs_spending_to_display (scene->scenario, cost);
  g_autofree char *time = gs_turns_to_display (scene->scenario->mover->turn_word, turns);

  gs_report_line (report, "%s: %s, %s", name, points, time);
}

static void
report_reach (GsReport *report, const GsAnswer *answer)
{
  const GsScene *scene = &answer->scene;
  const GsLayer *cells = scene->cells[GS_OVERLAY_REACH];
  g_autofree char *count =
      gs_cells_to_display (gs_map_get_tiling (scene->map), GS_WHOLE (gs_layer_count (cells)), NULL);
  g_autofree char *time = gs_turns_to_display (scene->scenario->mover->turn_word,
                                               scene->scenario->overlays.reach_turns);

  gs_report_count (report, "count", gs_layer_count (cells));
  /* Translators: "Reach (2 turns): 469 hexes" */
  gs_report_line (report, _ ("Reach (%s): %s\n"), time, count);
  gs_report_open (report, "cells", '[');
  gs_layer_foreach (cells, report_cell, &(Listing){ report, scene });
  gs_report_close (report, ']');
}

gboolean
gs_reach_command (GsCommandLine *line, GError **error)
{
  const char *turns_text = NULL;
  const GOptionEntry entries[] = {
    { "turns", 0, 0, G_OPTION_ARG_STRING, &turns_text,
      N_ ("How many turns to move for; 1 by default"), "N" },
    { NULL },
  };
  g_auto (GsMapArguments) arguments = { 0 };

  if (!gs_command_parse_map (line, entries, &arguments, error))
    return FALSE;

  GsOverlays *overlays = &arguments.scenario->overlays;

  if (overlays->shown != GS_OVERLAY_REACH)
    overlays->reach_turns = 1;
  if (turns_text != NULL
      && !gs_count_parse (turns_text, 0, GS_MAX_STEPS, &overlays->reach_turns, error))
    return gs_command_blame (error, "turns");
  return gs_map_arguments_answer (&arguments, GS_SHOW (GS_OVERLAY_REACH), report_reach, error);
}
