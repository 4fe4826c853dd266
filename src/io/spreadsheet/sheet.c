#include "config.h"

#include "io/spreadsheet/sheet.h"

#include "core/base/error.h"
#include "io/base/text-decode.h"

#include <glib/gi18n.h>

GsSheetAnswer
gs_answer_with_kind (GsSheetKind kind)
{
  return (GsSheetAnswer){ _ (gs_sheet_kinds[kind].title), { TRUE, kind } };
}

gboolean
gs_sheet_ask (GsSheet *self, gsize line, const char *question, GsSheetAnswer first,
              GsSheetAnswer second, GError **error)
{
  g_return_val_if_fail (self != NULL && question != NULL, FALSE);

  self->reading->answers[0] = first;
  self->reading->answers[1] = second;
  return gs_fail (error, GS_ERROR_FORMAT, "%s", question) || gs_blame_line (error, line);
}

gboolean
gs_sheet_ask_if_list (GsSheet *self, gsize line, const char *question, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  const GsSheetKind kind = self->reading->kind;

  self->reading->kind = GS_SHEET_LIST;
  return gs_sheet_ask (self, line, question, gs_answer_with_kind (GS_SHEET_LIST),
                       gs_answer_with_kind (kind), error);
}

/* The first cell that can be entered, going through the map from one corner or the other. */
static GsCell
find_open_cell (const GsMap *map, GsCell corner, int direction)
{
  for (GsCell cell = corner; gs_map_contains (map, cell);
       cell = (GsCell){ corner.column, cell.row + direction })
    for (; gs_map_contains (map, cell); cell.column += direction)
      if (!gs_map_get_terrain (map, cell)->blocks_movement)
        return cell;
  return corner;
}

void
gs_sheet_place_markers (GsSheet *self)
{
  g_return_if_fail (self != NULL && gs_map_is_bounded (self->map));

  GArray *stops = self->opened->scenario->stops;

  gs_stops_set_start (stops, find_open_cell (self->map, self->map->bounds.first, 1));
  gs_stops_set_target (stops, find_open_cell (self->map, self->map->bounds.last, -1));
}
