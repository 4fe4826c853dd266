/* The names of cells, and what makes pieces of some. */
#include "config.h"

#include "io/native/json-parts.h"

#include "core/base/error.h"
#include "io/base/layer-rows.h"

#include <glib/gi18n.h>

/* New bounds or another grid can leave pieces off the map or overlapping, so files may hold such.
 */
static gboolean
read_place (json_t *entry, gpointer user_data, GError **error)
{
  GsMap *map = user_data;
  json_t *object = gs_node_get_object (entry, error);
  const char *cell = "";
  GsPlace place = { .name = "" };
  gint64 size = 1, altitude = 0;

  if (object == NULL || !gs_member_require (object, "cell", error)
      || !gs_member_require (object, "name", error)
      || !gs_member_get_string (object, "cell", &cell, error)
      || !gs_member_get_string (object, "name", &place.name, error)
      || !gs_member_get_string (object, "team", &place.team, error)
      || !gs_member_get_string (object, "pace", &place.pace, error)
      || !gs_member_get_count (object, "size", 1, GS_MAX_PIECE_SIZE, &size, error)
      || !gs_member_get_count (object, "altitude", 0, GS_MAX_LEVEL, &altitude, error)
      || !gs_stored_cell_parse (cell, map->rows_up, &place.cell, error))
    return FALSE;
  if ((place.team == NULL || *place.team == '\0')
      && (place.pace != NULL || size > 1 || altitude > 0))
    return gs_fail (error, GS_ERROR_FORMAT,
                    _ ("“%s” needs a team to have a size, an altitude or a pace"), place.name);
  place.size = (int) size;
  place.altitude = (int) altitude;
  gs_places_add (map->places, &place);
  return gs_places_count_pieces (map->places) <= GS_MAX_PIECES
         || gs_fail (error, GS_ERROR_LIMIT, _ ("A map holds at most %d pieces"), GS_MAX_PIECES);
}

static gboolean
read_places (GsScenario *scenario, json_t *root, GError **error)
{
  return gs_member_foreach (root, "names", read_place, scenario->map, error);
}

static void
append_piece (GString *json, const GsPlace *piece)
{
  gs_json_append_string (g_string_append (json, ", \"team\": "), piece->team);
  if (piece->size > 1)
    g_string_append_printf (json, ", \"size\": %d", piece->size);
  if (piece->altitude > 0)
    g_string_append_printf (json, ", \"altitude\": %d", piece->altitude);
  if (piece->pace != NULL)
    gs_json_append_string (g_string_append (json, ", \"pace\": "), piece->pace);
}

static void
write_places (GsJsonWriter *writer, const GsScenario *scenario)
{
  const GsMap *map = scenario->map;
  g_autoptr (GArray) places = gs_places_list (map->places);

  if (gs_places_count_pieces (map->places) > 0)
    gs_json_writer_need_version (writer, 2);
  gs_json_open (writer, "names", '[');
  for (guint i = 0; i < places->len; i++)
    {
      const GsPlace *place = &g_array_index (places, GsPlace, i);

      g_string_append (gs_json_begin_line (writer, NULL), "{\"cell\": ");
      gs_stored_cell_quote (writer->json, map->rows_up, place->cell);
      gs_json_append_string (g_string_append (writer->json, ", \"name\": "), place->name);
      if (place->team != NULL)
        append_piece (writer->json, place);
      g_string_append_c (writer->json, '}');
    }
  gs_json_close (writer, ']');
}

const GsJsonPart gs_places_part = { read_places, write_places };
