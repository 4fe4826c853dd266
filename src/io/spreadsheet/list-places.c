#include "config.h"

#include "io/spreadsheet/list-places.h"

#include "core/map/pieces.h"
#include "io/base/draft.h"
#include "io/base/text-decode.h"

#include <glib/gi18n.h>

#define MAX_NAMES 1000000

/* Without the mark that keeps a name from being a formula; but 't Zand has its own. */
static char *
get_name (const GsListRow *row, GsRole role)
{
  const char *field = gs_list_row_get (row, role);

  return gs_shorten_text (field + (*field == GS_TEXT_MARK && g_ascii_ispunct (field[1])));
}

/* A cell keeps its first place, and its first piece. */
static void
add_place (const GsListRow *row, const GsPlace *place, gboolean *differs)
{
  GsPlaces *places = row->sheet->map->places;
  const GsPlace *before = gs_places_lookup (places, place->cell);

  if (before != NULL && (before->team == NULL) != (place->team == NULL))
    before = gs_places_lookup_covered (places, place->cell);
  if (before == NULL)
    gs_places_add (places, place);
  else if (!g_str_equal (before->name, place->name))
    *differs = TRUE;
}

static gboolean
add_piece (const GsListRow *row, GsCell cell, gboolean *differs, GError **error)
{
  g_autofree char *name = get_name (row, GS_ROLE_NAME);
  g_autofree char *team = get_name (row, GS_ROLE_TEAM);
  g_autofree char *pace = get_name (row, GS_ROLE_PACE);
  GsPlace piece = { cell, name, team, pace, .size = 1 };

  if (!gs_list_row_read_count (row, GS_ROLE_SIZE, 1, GS_MAX_PIECE_SIZE, &piece.size, error)
      || !gs_list_row_read_count (row, GS_ROLE_ALTITUDE, 0, GS_MAX_LEVEL, &piece.altitude, error))
    return FALSE;
  add_place (row, &piece, differs);
  return gs_places_count_pieces (row->sheet->map->places) <= GS_MAX_PIECES
         || gs_fail (error, GS_ERROR_LIMIT, _ ("A map holds at most %d pieces"), GS_MAX_PIECES)
         || gs_list_row_blame (row, GS_ROLE_TEAM, error);
}

gboolean
gs_list_add_places (const GsListRow *row, GsCell cell, gboolean *differs, GError **error)
{
  g_return_val_if_fail (row != NULL && differs != NULL, FALSE);

  const gboolean is_piece =
      *gs_list_row_get (row, GS_ROLE_TEAM) != '\0' && *gs_list_row_get (row, GS_ROLE_NAME) != '\0';
  const GsRole role = is_piece ? GS_ROLE_STANDS_ON : GS_ROLE_NAME;

  if (is_piece && !add_piece (row, cell, differs, error))
    return FALSE;
  if (*gs_list_row_get (row, role) == '\0')
    return TRUE;

  g_autofree char *name = get_name (row, role);

  add_place (row, &(GsPlace){ cell, name }, differs);
  return gs_places_count (row->sheet->map->places) <= MAX_NAMES
         || gs_fail (error, GS_ERROR_LIMIT, _ ("A sheet can name at most 1,000,000 cells"))
         || gs_list_row_blame (row, role, error);
}

GsBox
gs_list_include_pieces (const GsMap *map, GsBox box)
{
  g_return_val_if_fail (map != NULL, box);

  g_autoptr (GArray) pieces = gs_places_list_pieces (map->places);

  for (guint i = 0; i < pieces->len; i++)
    {
      const GsFootprint body = gs_map_get_footprint (map, g_array_index (pieces, GsPlace, i).cell);

      for (guint j = 0; j < body.count; j++)
        box = gs_box_include (box, body.cells[j]);
    }
  return box;
}
