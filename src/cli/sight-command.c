#include "config.h"

#include "cli/map-arguments.h"
#include "core/answer/sight-text.h"
#include "core/base/words.h"

#include <glib/gi18n.h>

static void
report_blocker (GsReport *report, const GsSightRay *ray)
{
  static const char *const kinds[] = { "terrain", "edge", "ground", "obscuring", "hiding" };
  const GsMap *map = report->map;
  const GsTiling *tiling = gs_map_get_tiling (map);
  g_autofree char *name = gs_blocker_to_display (map, ray);
  g_autofree char *cell = gs_map_cell_to_text (map, ray->cell);
  g_autofree char *beyond =
      ray->side >= 0 ? gs_map_cell_to_text (map, tiling->neighbour (tiling, ray->cell, ray->side))
                     : NULL;

  gs_report_open (report, NULL, '{');
  gs_report_string (report, "name", gs_sight_ray_get_blocker (ray, map)->name);
  gs_report_string (report, "cell", cell);
  gs_report_string (report, "edge_to", beyond);
  gs_report_string (report, "kind", kinds[ray->blocker]);
  gs_report_close (report, '}');
  if (beyond != NULL)
    /* Translators: an edge feature such as "Wall", and two cells. */
    gs_report_line (report, _ ("In the way: %s between %s and %s\n"), name, cell, beyond);
  else
    /* Translators: a terrain and a cell. */
    gs_report_line (report, _ ("In the way: %s at %s\n"), name, cell);
}

static void
report_crossed (GsReport *report, const GArray *cells)
{
  const GsMap *map = report->map;
  g_autofree char *count =
      gs_cells_to_display (gs_map_get_tiling (map), GS_WHOLE (cells->len), NULL);

  /* Translators: "Crossed: 6 hexes" */
  gs_report_line (report, _ ("Crossed: %s\n"), count);
  gs_report_open (report, "crossed", '[');
  for (guint i = 0; i < cells->len && report->error == NULL; i++)
    {
      const GsCell cell = g_array_index (cells, GsCell, i);
      g_autofree char *name = gs_map_cell_to_text (map, cell);

      gs_report_string (report, NULL, name);
      if (!report->is_json)
        gs_report_line (report, "%s: %s", name,
                        gs_name_to_display (gs_map_get_terrain (map, cell)->name));
    }
  gs_report_close (report, ']');
}

static void
report_sight (GsReport *report, const GsAnswer *answer)
{
  static const char *const verdicts[] = { "clear", "grazing", "blocked" };
  static const char *const grades[] = { "none",    "half",   "three-quarters", "total",
                                        "partial", "lesser", "standard" };
  const GsMap *map = report->map;
  const GsSight *sight = answer->sight;
  const GsCover *cover = answer->cover;
  g_autofree char *obscured = gs_obscuring_to_display (map, sight);
  g_autofree char *grade = cover != NULL ? gs_cover_to_display (map, cover) : NULL;
  g_autofree char *reason = cover != NULL ? gs_cover_explain (map, cover) : NULL;

  gs_report_string (report, "sight", verdicts[sight->verdict]);
  gs_report_flag (report, "seen", gs_sight_counts_as_seen (map, sight->verdict));
  gs_report_line (report, "%s", gs_sight_verdict_to_display (map, sight->verdict));
  gs_report_open (report, "blockers", '[');
  for (int i = 0; i < 2; i++)
    if (gs_sight_has_own_blocker (sight, i))
      report_blocker (report, &sight->rays[i]);
  gs_report_close (report, ']');
  gs_report_count (report, "obscured", sight->obscured);
  if (obscured != NULL)
    gs_report_line (report, "%s", obscured);
  gs_report_string (report, "cover", cover != NULL ? grades[cover->grade] : NULL);
  gs_report_count (report, "cover_bonus",
                   cover != NULL ? gs_map_get_cover_bonus (map, cover->grade) : 0);
  if (cover != NULL)
    gs_report_line (report, "%s: %s", grade, reason);
  report_crossed (report, sight->crossed);
}

gboolean
gs_sight_command (GsCommandLine *line, GError **error)
{
  g_auto (GsMapArguments) arguments = { 0 };

  if (!gs_command_parse_map (line, NULL, &arguments, error))
    return FALSE;
  return gs_map_arguments_answer (&arguments, GS_SHOW_LINE, report_sight, error);
}
