/* The names of cells, and what makes pieces of some. */
#include "config.h"

#include "io/native/json-parts.h"

#include "core/map/pieces.h"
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
  GsPlace place = gs_blank_place;

  if (object == NULL || !gs_member_require (object, "cell", error)
      || !gs_member_require (object, "name", error)
      || !gs_member_get_string (object, "cell", &cell, error)
      || !gs_member_get_string (object, "name", &place.name, error)
      || !gs_members_read_fields (object, gs_place_fields, &place, error)
      || !gs_stored_cell_parse (cell, map->rows_up, &place.cell, error)
      || !gs_map_stack_place (map, &place, error))
    return FALSE;
  return gs_places_count_pieces (map->places) <= GS_MAX_PIECES
         || gs_fail (error, GS_ERROR_LIMIT, _ ("A map holds at most %d pieces"), GS_MAX_PIECES);
}

static gboolean
read_places (GsScenario *scenario, json_t *root, GError **error)
{
  return gs_member_foreach (root, "names", read_place, scenario->map, error);
}

/* @before is the one written last, or NULL. */
static int
find_version (const GsPlace *place, const GsPlace *before)
{
  const gboolean has_traits = place->size > 1 || place->altitude > 0 || place->pace != NULL;
  const gboolean shares_cell = before != NULL && gs_cell_equal (before->cell, place->cell);

  if (place->is_secret || (place->team == NULL && (has_traits || shares_cell)))
    return 3;
  return place->team != NULL ? 2 : 1;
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

      gs_json_writer_need_version (writer, find_version (place, i > 0 ? place - 1 : NULL));
      g_string_append (gs_json_begin_line (writer, NULL), "{\"cell\": ");
      gs_stored_cell_quote (writer->json, map->rows_up, place->cell);
      gs_json_append_string (g_string_append (writer->json, ", \"name\": "), place->name);
      gs_json_append_fields (writer->json, gs_place_fields, place, &gs_blank_place);
      g_string_append_c (writer->json, '}');
    }
  gs_json_close (writer, ']');
}

const GsJsonPart gs_places_part = { read_places, write_places };
