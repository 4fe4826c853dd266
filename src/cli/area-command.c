#include "config.h"

#include "cli/map-arguments.h"
#include "cli/options.h"
#include "core/answer/caught-text.h"

#include <glib/gi18n.h>

static void
report_cell (GsCell cell, guint16 value, gpointer user_data)
{
  GsReport *report = user_data;

  if (report->error != NULL)
    return;

  g_autofree char *name = gs_map_cell_to_text (report->map, cell);

  gs_report_string (report, NULL, name);
  gs_report_line (report, "%s", name);
}

static void
report_area (GsReport *report, const GsAnswer *answer)
{
  const GsScene *scene = &answer->scene;
  const GsLayer *cells = scene->cells[GS_OVERLAY_AREA];
  g_autofree char *count =
      gs_cells_to_display (gs_map_get_tiling (scene->map), GS_WHOLE (gs_layer_count (cells)), NULL);
  g_autoptr (GArray) pieces =
      gs_area_list_pieces (scene->map, scene->area_shape, scene->area_pose, cells, GS_AREA_CAUGHT);
  g_auto (GsCaughtText) lines = gs_caught_describe (scene, G_MAXUINT);

  gs_report_amount (report, "size", TRUE, scene->area_shape->size);
  gs_report_count (report, "count", gs_layer_count (cells));
  gs_report_line (report, _ ("Area: %s\n"), count);
  gs_report_open (report, "caught", '[');
  for (guint i = 0; i < pieces->len; i++)
    gs_report_string (report, NULL, g_array_index (pieces, GsPlace, i).name);
  gs_report_close (report, ']');
  if (lines.caught != NULL)
    gs_report_line (report, "%s", lines.caught);
  if (lines.allies != NULL)
    gs_report_line (report, "%s", lines.allies);
  gs_report_flag (report, "origin_seen", scene->is_area_seen);
  if (lines.unseen != NULL)
    gs_report_line (report, "%s", lines.unseen);
  gs_report_open (report, "cells", '[');
  gs_layer_foreach (cells, report_cell, report);
  gs_report_close (report, ']');
}

gboolean
gs_area_command (GsCommandLine *line, GError **error)
{
  static const GsOptionName names[] = {
    { "size", "radius" },
    { "size", "length", N_ ("The same as --radius") },
    { NULL },
  };
  GsOptions *given = gs_options_new (line, gs_area_settings, &(GsOptionStyle){ .names = names });
  GsOptions *placed = gs_options_new (line, gs_area_placement_settings, NULL);
  g_auto (GsMapArguments) arguments = { 0 };

  if (!gs_command_parse_map (line, NULL, &arguments, error))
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
  return gs_map_arguments_answer (&arguments, GS_SHOW (GS_OVERLAY_AREA), report_area, error);
}
