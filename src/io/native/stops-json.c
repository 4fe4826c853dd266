/* The start, the waypoints and the target. */
#include "config.h"

#include "io/native/json-parts.h"

#include "io/base/layer-rows.h"

#include <glib/gi18n.h>

static gboolean
read_marker (const GsMap *map, const char *text, GsCell *cell, GError **error)
{
  if (!gs_stored_cell_parse (text, map->rows_up, cell, error))
    return FALSE;
  if (!gs_tiling_is_within_limit (gs_map_get_tiling (map), *cell))
    return gs_stored_cell_refuse (text, error);
  return gs_map_contains (map, *cell)
         || gs_fail (error, GS_ERROR_FORMAT, _ ("“%s” is off the map"), text);
}

static gboolean
read_waypoint (json_t *entry, gpointer user_data, GError **error)
{
  GsScenario *scenario = user_data;
  const char *text = gs_node_get_string (entry, error);
  GsCell cell = { 0 };

  return text != NULL && read_marker (scenario->map, text, &cell, error)
         && gs_stops_add_waypoint (scenario->stops, cell, error);
}

static gboolean
read_end (GsScenario *scenario, json_t *root, const char *key, guint stop, GError **error)
{
  const char *text = NULL;

  if (!gs_member_get_string (root, key, &text, error))
    return FALSE;
  return text == NULL
         || read_marker (scenario->map, text, &g_array_index (scenario->stops, GsCell, stop), error)
         || gs_member_blame (error, key);
}

static gboolean
read_stops (GsScenario *scenario, json_t *root, GError **error)
{
  return read_end (scenario, root, "start", 0, error)
         && read_end (scenario, root, "target", 1, error)
         && gs_member_foreach (root, "waypoints", read_waypoint, scenario, error);
}

static void
write_stops (GsJsonWriter *writer, const GsScenario *scenario)
{
  const GsMap *map = scenario->map;
  const GArray *stops = scenario->stops;

  gs_stored_cell_quote (gs_json_begin_line (writer, "start"), map->rows_up,
                        gs_stops_get_start (scenario->stops));
  gs_json_open (writer, "waypoints", '[');
  for (guint i = 1; i + 1 < stops->len; i++)
    {
      gs_stored_cell_quote (gs_json_begin_line (writer, NULL), map->rows_up,
                            g_array_index (stops, GsCell, i));
    }
  gs_json_close (writer, ']');
  gs_stored_cell_quote (gs_json_begin_line (writer, "target"), map->rows_up,
                        gs_stops_get_target (scenario->stops));
}

const GsJsonPart gs_stops_part = { read_stops, write_stops };
