#include "config.h"

#include "io/import/moving-ai.h"

#include "core/base/amount-text.h"
#include "core/base/error.h"
#include "io/base/draft.h"
#include "io/base/lines.h"
#include "io/base/text-decode.h"

#include <glib/gi18n.h>
#include <string.h>

#define OPEN_MARKS ".GS" /* swamp costs no more; water cannot be entered from land */

gboolean
gs_moving_ai_recognise (const char *text)
{
  g_auto (GsLines) lines = gs_lines_start (text);

  while (gs_lines_next (&lines))
    if (*g_strstrip (lines.line->str) != '\0' && *lines.line->str != '#')
      return g_str_equal (lines.line->str, "type octile");
  return FALSE;
}

static gboolean
read_header (GsLines *lines, GsMap *map, GError **error)
{
  gint64 columns = 0, rows = 0;

  while (gs_lines_next (lines) && !g_str_equal (g_strstrip (lines->line->str), "map"))
    {
      const char *line = lines->line->str;
      gint64 *count = g_str_has_prefix (line, "width ")    ? &columns
                      : g_str_has_prefix (line, "height ") ? &rows
                                                           : NULL;

      if (count != NULL && !gs_count_parse (strchr (line, ' '), 1, GS_MAX_CELLS, count, error))
        return FALSE;
    }
  if (columns == 0 || rows == 0)
    return gs_fail (error, GS_ERROR_FORMAT, _ ("The board does not give its size"));
  return gs_map_set_bounds (map, (GsBox){ { 0, 0 }, { columns - 1, rows - 1 } }, error);
}

static gboolean
read_rows (GsLines *lines, GsMap *map, guint16 blocked, GError **error)
{
  const gsize width = (gsize) gs_box_columns (map->bounds);

  for (GsCell cell = { 0, 0 }; cell.row <= map->bounds.last.row; cell.row++)
    {
      if (!gs_lines_next (lines) || lines->line->len < width)
        return gs_fail (error, GS_ERROR_FORMAT, _ ("The file is cut short"));
      for (cell.column = 0; cell.column <= map->bounds.last.column; cell.column++)
        if (strchr (OPEN_MARKS, lines->line->str[cell.column]) == NULL)
          gs_layer_set (map->cells, cell, blocked);
    }
  return TRUE;
}

static guint16
add_standard_terrain (GsDraft *draft, const char *name)
{
  g_autoptr (GsPalette) standard = gs_palette_new_standard_terrains ();

  return gs_draft_ensure_terrain (
      draft, gs_palette_get (standard, gs_palette_find_name (standard, name)), NULL);
}

GsOpenedMap *
gs_moving_ai_read (const char *text, const GsMapSource *source, GError **error)
{
  g_autoptr (GsDraft) draft = gs_draft_new (source->base, GS_MAP_FORMAT_MOVING_AI);
  g_auto (GsLines) lines = gs_lines_start (text);
  GsScenario *scenario = draft->scenario;
  GsMap *map = scenario->map;

  /* These are the rules that "octile" stands for. */
  map->grid = GS_GRID_SQUARE;
  map->diagonals = GS_DIAGONALS_EXACT;
  scenario->mover->corners = GS_CORNERS_STRICT;
  map->ground = add_standard_terrain (draft, "Clear");

  if (!read_header (&lines, map, error)
      || !read_rows (&lines, map, add_standard_terrain (draft, "Blocked"), error))
    {
      gs_blame_line (error, MAX (lines.number, 1));
      return NULL;
    }
  return gs_draft_finish (draft, NULL, error);
}
