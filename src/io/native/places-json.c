/* The cells that are singled out: the stops, and the places and pieces. */
#include "config.h"

#include "io/native/json-parts.h"

#include "core/map/facing.h"
#include "core/map/piece-lengths.h"
#include "core/map/pieces.h"
#include "io/base/layer-rows.h"

#include <glib/gi18n.h>

static gboolean
read_marker (const GsMap *map, const char *text, GsCell *cell, GError **error)
{
  if (!gs_stored_cell_parse (text, map, FALSE, cell, error))
    return FALSE;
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

  gs_json_write_cell (writer, "start", map, gs_stops_get_start (scenario->stops));
  gs_json_open (writer, "waypoints", '[');
  for (guint i = 1; i + 1 < stops->len; i++)
    gs_json_write_cell (writer, NULL, map, g_array_index (stops, GsCell, i));
  gs_json_close (writer, ']');
  gs_json_write_cell (writer, "target", map, gs_stops_get_target (scenario->stops));
}

const GsJsonPart gs_stops_part = { read_stops, write_stops };

/* Puts the lengths of @object in cells, where they stand. */
static gboolean
convert_lengths (json_t *object, const GsScenario *scenario, GError **error)
{
  for (const GsSetting *field = gs_place_fields; field->key != NULL; field++)
    {
      g_autofree char *text = NULL;

      if (gs_place_field_is_length (field)
          && !gs_member_get_text (object, field->key, &text, error))
        return FALSE;
      if (text == NULL)
        continue;

      g_autofree char *stored = gs_place_field_to_stored (field, scenario, text, NULL, error);

      if (stored == NULL)
        return gs_member_blame (error, field->key);
      json_object_set_new (object, field->key, json_string (stored));
    }
  return TRUE;
}

/* New bounds or another grid can leave pieces off the map or overlapping, so files may hold such.
 */
static gboolean
read_place (json_t *entry, gpointer user_data, GError **error)
{
  const GsScenario *scenario = user_data;
  GsMap *map = scenario->map;
  json_t *object = gs_node_get_object (entry, error);
  const char *cell = "";
  GsPlace place = gs_blank_place;

  if (object == NULL || !gs_member_require (object, "cell", error)
      || !gs_member_require (object, "name", error)
      || !gs_member_get_string (object, "cell", &cell, error)
      || !gs_member_get_string (object, "name", &place.name, error)
      || !convert_lengths (object, scenario, error)
      || !gs_members_read_fields (object, gs_place_fields, &place, error)
      || !gs_facing_check (map, place.facing, error)
      || !gs_stored_cell_parse (cell, map, TRUE, &place.cell, error)
      || !gs_map_stack_place (map, &place, error))
    return FALSE;
  return gs_places_count_pieces (map->places) <= GS_MAX_PIECES
         || gs_fail (error, GS_ERROR_LIMIT, _ ("A map holds at most %d pieces"), GS_MAX_PIECES);
}

static gboolean
check_keys (json_t *entry, gpointer user_data, GError **error)
{
  static const char *const keys[] = { "cell", "name", NULL };

  return !json_is_object (entry) || gs_members_check_table (entry, gs_place_fields, keys, error);
}

/* Before format 3 a name could have members of the user's own. */
static gboolean
read_places (GsScenario *scenario, json_t *root, GError **error)
{
  const gboolean has_known_keys = json_number_value (json_object_get (root, "version")) >= 3;

  return (!has_known_keys || gs_member_foreach (root, "names", check_keys, NULL, error))
         && gs_member_foreach (root, "names", read_place, scenario, error);
}

static void
write_places (GsJsonWriter *writer, const GsScenario *scenario)
{
  const GsMap *map = scenario->map;
  g_autoptr (GArray) places = gs_places_list (map->places);

  gs_json_open (writer, "names", '[');
  for (guint i = 0; i < places->len; i++)
    {
      const GsPlace *place = &g_array_index (places, GsPlace, i);

      gs_json_open_inline (writer, NULL, '{');
      gs_json_write_cell (writer, "cell", map, place->cell);
      gs_json_write_string (writer, "name", place->name);
      gs_json_write_fields (writer, gs_place_fields, place, &gs_blank_place);
      gs_json_close (writer, '}');
    }
  gs_json_close (writer, ']');
}

const GsJsonPart gs_places_part = { read_places, write_places };
