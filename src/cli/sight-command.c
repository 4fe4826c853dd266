#include "config.h"

#include "cli/command.h"
#include "cli/json.h"
#include "cli/map-arguments.h"
#include "core/answer/answer.h"
#include "core/answer/cover-text.h"
#include "core/answer/sight-text.h"
#include "core/base/words.h"

#include <glib/gi18n.h>

static GsCell
get_cell_beyond (const GsMap *map, const GsSightRay *ray)
{
  const GsTiling *tiling = gs_map_get_tiling (map);

  return tiling->neighbour (tiling, ray->cell, ray->side);
}

static void
begin_json (GString *json, const GsMap *map, const GsSight *sight, const GsCover *cover)
{
  static const char *const grades[] = { "none", "half", "three-quarters", "total" };
  static const char *const verdicts[] = { "clear", "grazing", "blocked" };
  static const char *const kinds[] = { "terrain", "edge", "ground", "obscuring", "hiding" };
  const char *separator = "";

  g_string_append_printf (json, "{\"sight\": \"%s\", \"seen\": %s, \"blockers\": [",
                          verdicts[sight->verdict],
                          gs_sight_counts_as_seen (map, sight->verdict) ? "true" : "false");
  for (int i = 0; i < 2; i++)
    if (gs_sight_has_own_blocker (sight, i))
      {
        g_string_append_printf (json, "%s{\"name\": ", separator);
        gs_json_append_string (json, gs_sight_ray_get_blocker (&sight->rays[i], map)->name);
        g_string_append (json, ", \"cell\": ");
        gs_json_append_cell (json, map, sight->rays[i].cell);
        g_string_append (json, ", \"edge_to\": ");
        if (sight->rays[i].side >= 0)
          gs_json_append_cell (json, map, get_cell_beyond (map, &sight->rays[i]));
        else
          g_string_append (json, "null");
        g_string_append_printf (json, ", \"kind\": \"%s\"}", kinds[sight->rays[i].blocker]);
        separator = ", ";
      }
  g_string_append_printf (json,
                          "], \"obscured\": %" G_GINT64_FORMAT ", \"cover\": ", sight->obscured);
  if (cover != NULL)
    gs_json_append_string (json, grades[cover->grade]);
  else
    g_string_append (json, "null");
  g_string_append (json, ", \"crossed\": [");
}

static void
write_blocker (GString *text, const GsMap *map, const GsSightRay *ray)
{
  g_autofree char *name = gs_blocker_to_display (map, ray);
  g_autofree char *cell = gs_map_cell_to_text (map, ray->cell);
  g_autofree char *beyond =
      ray->side >= 0 ? gs_map_cell_to_text (map, get_cell_beyond (map, ray)) : NULL;

  if (beyond != NULL)
    /* Translators: an edge feature such as "Wall", and two cells. */
    g_string_append_printf (text, _ ("In the way: %s between %s and %s\n"), name, cell, beyond);
  else
    /* Translators: a terrain and a cell. */
    g_string_append_printf (text, _ ("In the way: %s at %s\n"), name, cell);
}

static void
begin_text (GString *text, const GsMap *map, const GsSight *sight, const GsCover *cover)
{
  g_autofree char *count =
      gs_cells_to_display (gs_map_get_tiling (map), GS_WHOLE (sight->crossed->len), NULL);
  g_autofree char *obscured = gs_obscuring_to_display (map, sight);
  g_autofree char *reason = cover != NULL ? gs_cover_explain (map, cover) : NULL;

  g_string_append_printf (text, "%s\n", gs_sight_verdict_to_display (map, sight->verdict));
  for (int i = 0; i < 2; i++)
    if (gs_sight_has_own_blocker (sight, i))
      write_blocker (text, map, &sight->rays[i]);
  if (obscured != NULL)
    g_string_append_printf (text, "%s\n", obscured);
  if (cover != NULL)
    g_string_append_printf (text, "%s: %s\n", gs_cover_grade_to_display (cover->grade), reason);
  /* Translators: "Crossed: 6 hexes" */
  g_string_append_printf (text, _ ("Crossed: %s\n"), count);
}

static void
write_terrain (GString *text, const GsMap *map, GsCell cell)
{
  g_autofree char *name = gs_map_cell_to_text (map, cell);

  g_string_append_printf (text, "%s: %s\n", name,
                          gs_name_to_display (gs_map_get_terrain (map, cell)->name));
}

gboolean
gs_sight_command (int argc, char **argv, GError **error)
{
  g_auto (GsMapArguments) arguments = { 0 };

  if (!gs_command_parse_map (argc, argv, NULL, &arguments, error))
    return FALSE;

  const GsScenario *scenario = arguments.scenario;
  const GsMap *map = scenario->map;
  g_autoptr (GsAnswer) answer = gs_answer_new (scenario, &(GsQuestion){ GS_SHOW_LINE }, NULL, NULL);
  const GsSight *sight = answer->sight;
  g_autoptr (GString) text = g_string_new (NULL);

  if (!gs_answer_check (answer, error))
    return FALSE;

  (arguments.wants_json ? begin_json : begin_text) (text, map, sight, answer->cover);
  for (guint i = 0; i < sight->crossed->len; i++)
    {
      g_string_append (text, arguments.wants_json && i > 0 ? ", " : "");
      (arguments.wants_json ? gs_json_append_cell
                            : write_terrain) (text, map, g_array_index (sight->crossed, GsCell, i));
      if (!gs_command_stream (text, error))
        return FALSE;
    }
  g_string_append (text, arguments.wants_json ? "]}\n" : "");
  return gs_command_flush (text, error);
}
