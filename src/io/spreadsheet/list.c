/* The rows are gone through twice: to find how the cells are laid and how far they reach, and then
 * to paint them. So a sheet past the limits is refused before it takes any memory.
 */
#include "config.h"

#include "io/spreadsheet/list.h"

#include "core/base/error.h"
#include "core/map/pieces.h"
#include "io/base/draft.h"
#include "io/base/layer-rows.h"
#include "io/base/text-decode.h"
#include "io/spreadsheet/list-clues.h"
#include "io/spreadsheet/list-columns.h"
#include "io/spreadsheet/list-places.h"
#include "io/spreadsheet/list-spelling.h"
#include "io/spreadsheet/list-terrains.h"

#include <glib/gi18n.h>
#include <string.h>

#define FEWEST_SPREAD_CELLS 4

/* The rows that were not read in full, of one kind. */
typedef struct
{
  guint count;
  gsize first_line;
} Tally;

typedef struct
{
  GsSheet *sheet;
  const guint *columns;
  guint clue_columns[GS_N_CLUES];
  const char *header_start; /* the first field of the header, which may be repeated; or NULL */
  gboolean is_export;       /* Gridstep's own */
  GsSpelling spelling;
  gsize row_digits;
  gboolean has_lost_zeros; /* labels with a dot went through a spreadsheet as numbers */

  GsListRow *row;
  GsClues *clues;
  GsListTerrains *terrains;
  GsBox extent;   /* of the numbers as the sheet has them; then of the cells */
  GsCell strides; /* the greatest number that all differences of those numbers are multiples of */
  GsLayer *listed;
  Tally skipped;
  Tally conflicts;
} List;

typedef gboolean (*RowFunc) (List *list, GsCell numbers, GError **error);

static void
count_row (const List *list, Tally *tally)
{
  if (tally->count++ == 0)
    tally->first_line = list->row->line;
}

static GsRole
get_leading_role (const List *list)
{
  if (list->columns[GS_ROLE_CELL] != 0)
    return GS_ROLE_CELL;
  return list->columns[GS_ROLE_Q] != 0 ? GS_ROLE_Q : GS_ROLE_COLUMN;
}

static gboolean
read_numbers (const List *list, GsCell *numbers, GError **error)
{
  const GsRole role = get_leading_role (list);
  const GsLabels labels = list->sheet->map->labels;

  if (role != GS_ROLE_CELL)
    return gs_list_row_read_number (list->row, role, -GS_MAX_STEPS, GS_MAX_STEPS, &numbers->column,
                                    error)
           && gs_list_row_read_number (list->row, role + 1, -GS_MAX_STEPS, GS_MAX_STEPS,
                                       &numbers->row, error);
  if (gs_cell_read_spelling (gs_list_row_get (list->row, role),
                             labels != GS_LABELS_XXYY ? labels : GS_LABELS_LETTERS,
                             list->row_digits, numbers))
    {
      const char *dot = strchr (gs_list_row_get (list->row, role), '.');

      /* Beside 1.09, 1.1 is 1.10. */
      if (list->has_lost_zeros && dot != NULL && strlen (dot) == 2 && dot[1] != '0')
        numbers->row *= 10;
      return TRUE;
    }

  g_autofree char *shown = gs_shorten_text (gs_list_row_get (list->row, role));

  return gs_fail (error, GS_ERROR_FORMAT, _ ("“%s” is not a cell, such as 0312 or C12"), shown)
         || gs_list_row_blame (list->row, role, error);
}

static gboolean
visit_rows (List *list, RowFunc func, GError **error)
{
  GsCsvCursor cursor = list->sheet->top;

  list->skipped.count = 0;
  while (gs_csv_next_row (&cursor))
    {
      g_autoptr (GError) failure = NULL;
      GsCell numbers = { 0 };

      gs_list_row_take (list->row, &cursor);
      if (g_cancellable_set_error_if_cancelled (list->sheet->source->cancellable, error)
          || !gs_sheet_check_quotes (&cursor, error))
        return FALSE;
      if (list->row->n_filled == 0)
        continue;
      if (read_numbers (list, &numbers, &failure))
        {
          if (!func (list, numbers, error))
            return FALSE;
        }
      else if (g_strcmp0 (gs_list_row_get_field (list->row, 1), list->header_start) == 0
               && list->row->n_filled > 1)
        continue;
      else if (list->row->n_filled == 1
               || (*gs_list_row_get (list->row, get_leading_role (list)) == '\0'
                   && *gs_list_row_get (list->row, GS_ROLE_ROW) == '\0'
                   && *gs_list_row_get (list->row, GS_ROLE_R) == '\0'))
        count_row (list, &list->skipped);
      else
        {
          g_propagate_error (error, g_steal_pointer (&failure));
          return FALSE;
        }
    }
  return TRUE;
}

static GsCell
to_cell (const List *list, GsCell numbers)
{
  const GsNumbering numbering = gs_map_get_numbering (list->sheet->map);

  if (list->columns[GS_ROLE_Q] != 0)
    return gs_axial_to_cell (numbering.tiling, (GsAxial){ numbers.column, numbers.row });
  if (list->spelling != GS_SPELLING_NONE && list->spelling != GS_SPELLING_PAIR
      && numbering.row_first)
    numbers = (GsCell){ numbers.row, numbers.column };
  return gs_numbering_flip (&numbering, numbers);
}

static gboolean
survey_row (List *list, GsCell numbers, GError **error)
{
  const char *clues[GS_N_CLUES];
  const GsCell cell = to_cell (list, numbers);

  for (GsClue clue = 0; clue < GS_N_CLUES; clue++)
    clues[clue] = gs_list_row_get_field (list->row, list->clue_columns[clue]);
  gs_clues_add (list->clues, numbers, clues);
  if (!gs_box_is_empty (list->extent))
    list->strides = (GsCell){
      (gint64) gs_wide_gcd (list->strides.column, ABS (cell.column - list->extent.first.column)),
      (gint64) gs_wide_gcd (list->strides.row, ABS (cell.row - list->extent.first.row)),
    };
  if (gs_box_contains (list->extent, cell))
    return TRUE;
  list->extent = gs_box_include (list->extent, cell);
  return gs_map_set_bounds (list->sheet->map, list->extent, error)
         || gs_blame_line (error, list->row->line);
}

static gboolean
paint_terrain (List *list, GsCell cell, GError **error)
{
  GsMap *map = list->sheet->map;
  const char *name = gs_list_row_get (list->row, GS_ROLE_TERRAIN),
             *cost = gs_list_row_get (list->row, GS_ROLE_COST);

  if (*name == '\0' && *cost == '\0')
    return TRUE;

  const guint16 before = gs_layer_get (map->cells, cell);
  const guint16 id = gs_list_terrains_resolve (list->terrains, name, cost, list->row->line, error);

  if (id == 0)
    return gs_list_row_blame (list->row, *cost != '\0' ? GS_ROLE_COST : GS_ROLE_TERRAIN, error);
  if (before == 0)
    gs_layer_set (map->cells, cell, id);
  else if (before != id)
    count_row (list, &list->conflicts);
  return TRUE;
}

static gboolean
paint_row (List *list, GsCell numbers, GError **error)
{
  GsMap *map = list->sheet->map;
  const GsCell cell = to_cell (list, numbers);
  const int before = gs_map_get_level (map, cell);
  int level = before;
  gboolean differs = FALSE;

  if (!gs_list_row_read_count (list->row, GS_ROLE_LEVEL, -GS_MAX_LEVEL, GS_MAX_LEVEL, &level,
                               error))
    return FALSE;
  if (level != before && before == 0)
    gs_map_set_level (map, cell, level);
  else
    differs = level != before;
  gs_layer_set (list->listed, cell, 1);
  if (!paint_terrain (list, cell, error) || !gs_list_add_places (list->row, cell, &differs, error))
    return FALSE;
  if (differs)
    count_row (list, &list->conflicts);
  return gs_check_file_chunks (2 * (gint64) gs_layer_count_chunks (list->listed), error)
         || gs_blame_line (error, list->row->line);
}

/* A row has two digits, as in 0312, unless some label has more than four. */
static void
find_spelling (List *list, const GArray *sample, const GsListShape *shape)
{
  list->row_digits = 2;
  for (guint row = shape->first_row; row < sample->len; row++)
    {
      const char *field = gs_sample_get (sample, row, list->columns[GS_ROLE_CELL]);
      const GsSpelling spelling = gs_cell_find_spelling (field);

      if (list->spelling == GS_SPELLING_NONE)
        list->spelling = spelling;
      if (spelling == GS_SPELLING_DOTTED)
        list->has_lost_zeros |= g_pattern_match_simple ("*.0?", field);
      if (spelling == GS_SPELLING_DIGITS)
        list->row_digits =
            MAX (list->row_digits, (strcspn (field + (*field == GS_TEXT_MARK), ".") + 1) / 2);
    }
}

/* Labels such as 0312 are those of flat hexes with the even columns low, unless the user's own
 * rules have labels, or other cells. */
static void
choose_numbering (const List *list, gboolean says_hex)
{
  const GsMapSource *source = list->sheet->source;
  const gboolean has_labels = source->base->map->notation == GS_NOTATION_LABEL;
  GsMap *map = list->sheet->map;
  const gboolean is_hex = gs_map_get_tiling (map)->is_staggered;

  map->row_first &= has_labels;
  if (list->columns[GS_ROLE_Q] != 0)
    {
      map->grid = is_hex ? map->grid : GS_GRID_HEX_POINTY;
      map->notation = GS_NOTATION_AXIAL;
    }
  else if (list->spelling == GS_SPELLING_LETTERS)
    {
      map->notation = GS_NOTATION_LABEL;
      map->labels = map->labels != GS_LABELS_XXYY ? map->labels : GS_LABELS_LETTERS;
    }
  else if (list->spelling == GS_SPELLING_DIGITS || list->spelling == GS_SPELLING_DOTTED)
    {
      map->notation = GS_NOTATION_LABEL;
      map->labels = GS_LABELS_XXYY;
      if (!has_labels)
        map->stagger = GS_STAGGER_EVEN;
      if (!source->keeps_grid && (is_hex ? !has_labels : says_hex))
        map->grid = GS_GRID_HEX_FLAT;
    }
  else if (has_labels && !map->row_first)
    map->notation = GS_NOTATION_LABEL;
}

static void
report (const List *list)
{
  const GsSheet *sheet = list->sheet;
  const guint n_unlisted = (guint) (gs_box_count (list->extent) - gs_layer_count (list->listed));
  char *misplaced = gs_map_describe_misplaced_pieces (sheet->map);

  if (!sheet->source->can_ask)
    g_ptr_array_insert (sheet->opened->warnings, 0, gs_list_describe_columns (sheet->reading));
  gs_list_terrains_report (list->terrains);
  if (n_unlisted > 0)
    gs_opened_map_warn (sheet->opened,
                        ngettext ("%u cell is not listed, and was taken for ground.",
                                  "%u cells are not listed, and were taken for ground.",
                                  n_unlisted),
                        n_unlisted);
  if (list->skipped.count > 0)
    gs_opened_map_warn (sheet->opened,
                        ngettext ("%u row has no cell, and is left out: line %lu.",
                                  "%u rows have no cell, and are left out. The first is line %lu.",
                                  list->skipped.count),
                        list->skipped.count, (gulong) list->skipped.first_line);
  if (misplaced != NULL)
    g_ptr_array_add (sheet->opened->warnings, misplaced);
  if (list->conflicts.count > 0)
    gs_opened_map_warn (sheet->opened,
                        _ ("Line %lu differs from an earlier row for its cell. Wherever rows "
                           "differ, the first counts."),
                        (gulong) list->conflicts.first_line);
}

static gboolean
read_rows (List *list, gboolean may_be_positions, GError **error)
{
  GsSheet *sheet = list->sheet;
  GsMap *map = sheet->map;
  GsCell start;

  if (!visit_rows (list, survey_row, error))
    return FALSE;
  if (gs_box_is_empty (list->extent))
    return gs_fail (error, GS_ERROR_FORMAT, _ ("The file has no cells in it"));
  if (may_be_positions && MIN (list->strides.column, list->strides.row) > 1
      && !gs_sheet_ask_kind (
          sheet, sheet->reading->first_line,
          _ ("The columns x and y skip numbers. They could be cells, or lengths."), GS_SHEET_LIST,
          error))
    return FALSE;

  sheet->opened->layout_is_guessed = !gs_clues_apply (list->clues, sheet->opened);
  if (map->rows_up)
    list->extent = (GsBox){ { list->extent.first.column, -list->extent.last.row },
                            { list->extent.last.column, -list->extent.first.row } };
  if (!gs_map_set_bounds (map, list->extent, error) || !visit_rows (list, paint_row, error))
    return FALSE;
  if (!list->is_export)
    list->extent = gs_list_include_pieces (map, list->extent);
  if (!gs_map_set_bounds (map, list->extent, error))
    return FALSE;

  report (list);
  gs_extend_paces (sheet->opened->scenario, sheet->source->base->map);
  gs_sheet_place_markers (sheet);
  if (gs_clues_get_start (list->clues, &start))
    gs_stops_set_start (sheet->opened->scenario->stops, to_cell (list, start));
  return TRUE;
}

gboolean
gs_list_read (GsSheet *sheet, const GArray *sample, const GsListShape *shape, GError **error)
{
  g_return_val_if_fail (sheet != NULL && sample != NULL && shape != NULL, FALSE);

  GsSheetReading *reading = sheet->reading;

  reading->kind = GS_SHEET_LIST;
  if (shape->first_row >= sample->len)
    return gs_fail (error, GS_ERROR_FORMAT, _ ("The file has no cells in it"));

  const guint top_row = shape->first_row - (shape->has_header ? 1 : 0);

  reading->first_line = gs_sample_get_row (sample, top_row)->start.line;
  sheet->top = gs_sample_get_row (sample, shape->first_row)->start;
  if (!gs_list_choose_columns (sheet, sample, shape, error))
    return FALSE;
  if (top_row > 0)
    gs_opened_map_warn (sheet->opened, _ ("What is above line %lu was taken for notes."),
                        (gulong) reading->first_line);

  g_autoptr (GsListRow) row = gs_list_row_new (sheet);
  g_autoptr (GsLayer) listed = gs_layer_new ();
  List list = { sheet, reading->columns, .row = row, .extent = GS_BOX_EMPTY, .listed = listed };

  list.is_export = reading->columns[GS_ROLE_COST] != 0;
  for (GsClue clue = 0; clue < GS_N_CLUES; clue++)
    {
      if (reading->columns[GS_ROLE_COLUMN] != 0)
        list.clue_columns[clue] = gs_list_find_heading (sample, shape, gs_clue_names[clue]);
      list.is_export &= clue < GS_CLUE_LABEL || list.clue_columns[clue] != 0;
    }

  g_autoptr (GsClues) clues = gs_clues_new (list.is_export);
  g_autoptr (GsListTerrains) terrains = gs_list_terrains_new (sheet, list.is_export);
  const gboolean may_be_positions =
      reading->columns[GS_ROLE_COLUMN] != 0
      && reading->columns[GS_ROLE_COLUMN] == gs_list_find_heading (sample, shape, "x")
      && sample->len - shape->first_row >= FEWEST_SPREAD_CELLS && !sheet->source->sheet.has_kind
      && sheet->source->sheet.columns[GS_ROLE_COLUMN] == NULL;

  list.clues = clues;
  list.terrains = terrains;
  list.header_start = shape->has_header ? gs_sample_get (sample, top_row, 1) : NULL;
  find_spelling (&list, sample, shape);
  if (list.is_export)
    gs_opened_map_warn (sheet->opened,
                        _ ("A list of cells holds no walls, doors or ways. Of a terrain it holds "
                           "the cost, and the preset gives the rest."));
  else
    gs_list_warn_of_unused_columns (sheet, sample, shape);
  choose_numbering (&list, gs_list_find_heading (sample, shape, "hex") != 0);
  return read_rows (&list, may_be_positions, error);
}
