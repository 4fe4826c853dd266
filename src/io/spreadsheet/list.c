#include "config.h"

#include "io/spreadsheet/list.h"

#include "core/base/error.h"
#include "core/base/words.h"
#include "core/map/pieces.h"
#include "io/base/draft.h"
#include "io/base/layer-rows.h"
#include "io/base/text-decode.h"
#include "io/spreadsheet/judge.h"
#include "io/spreadsheet/list-headings.h"
#include "io/spreadsheet/list-layout.h"
#include "io/spreadsheet/list-units.h"

#include <glib/gi18n.h>

#define MAX_NAMES 1000000

typedef struct
{
  GsSheet *sheet;
  const GsListShape *shape;
  GsListRow *row;
  GsCoverage coverage;
  GsLayer *listed;
  gint64 n_sound;
  gint64 n_bad;
  GError *first_fault;
} List;

static gboolean
find_column (const GsListShape *shape, const char *name, guint *column, GError **error)
{
  const gboolean is_none = g_str_equal (name, GS_NO_COLUMN);
  guint64 position = 0;

  if (!is_none && !g_ascii_string_to_unsigned (name, 10, 1, MAX (shape->width, 1), &position, NULL))
    position = gs_list_find_heading (shape, name);
  *column = (guint) position;
  return is_none || position != 0
         || gs_fail (error, GS_ERROR_FORMAT, _ ("The sheet has no column “%s”"), name);
}

/* Where two tables lie side by side: a second column for the key, or one beyond an empty column
 * that repeats a heading. Otherwise 0. */
static guint
find_repeated_heading (const GsListShape *shape)
{
  for (GsRole role = 0; role < GS_N_ROLES; role++)
    {
      const char *heading = gs_list_get_heading (shape, shape->columns[role]);
      gboolean is_apart = role <= GS_ROLE_R;

      for (guint column = shape->columns[role] + 1; *heading != '\0' && column <= shape->width;
           column++)
        {
          is_apart |= *gs_list_get_heading (shape, column) == '\0';
          if (is_apart && gs_name_matches (gs_list_get_heading (shape, column), heading))
            return column;
        }
    }
  return 0;
}

static gboolean
has_one_key (const guint columns[GS_N_ROLES])
{
  const int n_offset = (columns[GS_ROLE_COLUMN] != 0) + (columns[GS_ROLE_ROW] != 0);
  const int n_axial = (columns[GS_ROLE_Q] != 0) + (columns[GS_ROLE_R] != 0);

  if (columns[GS_ROLE_CELL] != 0)
    return n_offset + n_axial == 0;
  return n_offset + n_axial == 2 && n_offset != 1;
}

/* Lets the user's choices overrule the guessed columns. Fails unless they then give one key. */
static gboolean
choose_columns (GsSheet *sheet, const GsListShape *shape, GError **error)
{
  const char *const *chosen = sheet->choices->columns;
  guint *columns = sheet->reading->columns;
  const guint repeated = find_repeated_heading (shape);

  /* A choice takes its column from any guess, and its way of giving the cell ousts the others. */
  for (GsRole role = 0; role < GS_N_ROLES; role++)
    {
      if (chosen[role] == NULL)
        continue;
      if (!find_column (shape, chosen[role], &columns[role], error))
        return FALSE;
      for (GsRole other = 0; other < GS_N_ROLES && columns[role] != 0; other++)
        if (chosen[other] == NULL
            && (columns[other] == columns[role] || gs_roles_are_rivals (role, other)))
          columns[other] = 0;
    }
  if (repeated != 0 && !gs_sheet_choices_have_columns (sheet->choices))
    return gs_fail (error, GS_ERROR_FORMAT,
                    _ ("Two columns are headed “%s”, as if tables lay side by side. Keep one "
                       "table, or say which columns count."),
                    (const char *) sheet->reading->titles->pdata[repeated - 1]);
  return has_one_key (columns)
         || gs_fail (error, GS_ERROR_FORMAT,
                     _ ("Say which columns give the cell: one that has it whole, or its column and "
                        "row, or its q and r."));
}

static void
count_bad_row (List *list, const GError *fault)
{
  if (list->n_bad++ == 0)
    list->first_fault = g_error_copy (fault);
}

/* Notes, and rows that carry on the one above, are no sign that the whole sheet is misread. */
static void
skip_row (List *list, const GError *fault)
{
  const guint column = list->row->key.columns[0];
  const char *key = gs_list_row_get_field (list->row, column);

  /* The header again. */
  if (*key != '\0' && g_str_equal (key, gs_list_get_heading (list->shape, column)))
    return;

  /* Translators: what is wrong with a line of a spreadsheet. */
  gs_list_row_warn_of_fault (list->row, _ ("%s. The line is left out."), fault);
  if (*key != '\0' && list->row->n_filled > 1)
    count_bad_row (list, fault);
}

static gboolean
check_fields (List *list, GError **error)
{
  const GPtrArray *faults = list->row->faults;

  for (guint i = 0; i < faults->len; i++)
    {
      const GError *fault = faults->pdata[i];

      /* A full palette is not the fault of one field. */
      if (fault->code == GS_ERROR_LIMIT
          && gs_palette_count (list->sheet->map->terrains) == GS_MAX_TERRAINS)
        return gs_fail (error, GS_ERROR_LIMIT, "%s", fault->message);
    }
  gs_list_row_warn_of_fields (list->row);
  if (faults->len > 0)
    count_bad_row (list, faults->pdata[0]);
  else
    list->n_sound++;
  return TRUE;
}

static gboolean
check_limits (const List *list, GError **error)
{
  const GsPlaces *places = list->sheet->map->places;

  if (gs_places_count_pieces (places) > GS_MAX_PIECES)
    return gs_fail (error, GS_ERROR_LIMIT, _ ("A map holds at most %d pieces"), GS_MAX_PIECES);
  if (gs_places_count (places) > MAX_NAMES)
    return gs_fail (error, GS_ERROR_LIMIT, _ ("A sheet can name at most 1,000,000 cells"));
  return gs_check_file_chunks (2 * (gint64) gs_layer_count_chunks (list->listed), error);
}

/* Makes the map reach to the cell of @numbers. */
static gboolean
cover (List *list, GsCell numbers, GError **error)
{
  GsCoverage *coverage = &list->coverage;
  GsMap *map = list->sheet->map;
  const GsCell cell = gs_list_row_find_cell (list->row, numbers), first = coverage->numbers.first;

  if (coverage->n_rows++ > 0)
    coverage->strides = (GsCell){
      (gint64) gs_wide_gcd (coverage->strides.column, ABS (numbers.column - first.column)),
      (gint64) gs_wide_gcd (coverage->strides.row, ABS (numbers.row - first.row)),
    };
  coverage->numbers = gs_box_include (coverage->numbers, numbers);
  gs_layer_set (list->listed, cell, 1);
  return gs_box_contains (map->bounds, cell)
         || gs_map_set_bounds (map, gs_box_include (map->bounds, cell), error);
}

static gboolean
read_row (List *list, GError **error)
{
  g_autoptr (GError) fault = NULL;
  GsCell numbers = { 0 };

  if (list->row->is_cut_short)
    gs_list_row_warn (list->row,
                      _ ("Line %lu: a quote is opened and never closed, so the rest of the line is "
                         "left out."),
                      (gulong) list->row->line);
  if (!gs_list_row_read_key (list->row, &numbers, &fault))
    {
      skip_row (list, fault);
      return TRUE;
    }
  gs_list_row_paint (list->row, gs_list_row_find_cell (list->row, numbers));
  return check_fields (list, error)
         && ((cover (list, numbers, error) && check_limits (list, error))
             || gs_blame_line (error, list->row->line));
}

/* @box, grown to hold all cells of the large pieces, of which a list names only one. */
static GsBox
include_pieces (const GsMap *map, GsBox box)
{
  g_autoptr (GArray) pieces = gs_places_list_pieces (map->places);

  for (guint i = 0; i < pieces->len; i++)
    {
      const GsPlace *piece = &g_array_index (pieces, GsPlace, i);
      const GsFootprint body = gs_map_get_piece_footprint (map, piece, piece->cell);

      for (guint j = 0; j < body.count; j++)
        box = gs_box_include (box, body.cells[j]);
    }
  return box;
}

/* Pieces without any terrain say where they stand, but not where the map ends. */
static gboolean
finish (const List *list, const GsCell *start, GError **error)
{
  GsSheet *sheet = list->sheet;
  GsMap *map = sheet->map;

  if (!sheet->reading->is_export
      && !gs_map_set_bounds (map, include_pieces (map, map->bounds), error))
    return FALSE;
  gs_place_markers_in_corners (sheet->opened->scenario);
  if (start != NULL)
    gs_stops_set_start (sheet->opened->scenario->stops, gs_list_row_find_cell (list->row, *start));

  const guint n_unlisted = (guint) (gs_box_count (map->bounds) - gs_layer_count (list->listed));

  gs_list_row_warn_of_rest (list->row);
  if (gs_layer_count (map->cells) == 0 && gs_places_count_pieces (map->places) > 0)
    map->bounds = GS_BOX_EMPTY;
  else if (n_unlisted > 0)
    gs_opened_map_warn (sheet->opened,
                        ngettext ("%u cell is not listed, and was taken for ground.",
                                  "%u cells are not listed, and were taken for ground.",
                                  n_unlisted),
                        n_unlisted);

  char *misplaced = gs_map_describe_misplaced_pieces (map);

  if (misplaced != NULL)
    g_ptr_array_add (sheet->opened->warnings, misplaced);
  return TRUE;
}

static gboolean
read_rows (List *list, GError **error)
{
  GsSheet *sheet = list->sheet;

  for (GsCsvCursor cursor = sheet->top; gs_list_row_next (list->row, &cursor);)
    if (g_cancellable_set_error_if_cancelled (sheet->source->cancellable, error)
        || !read_row (list, error))
      return FALSE;
  if (list->n_bad > list->n_sound)
    return gs_fail (error, GS_ERROR_FORMAT, "%s", list->first_fault->message);
  if (list->coverage.n_rows == 0)
    return gs_fail (error, GS_ERROR_FORMAT, _ ("The file has no cells in it"));
  return sheet->reading->is_export
         || gs_judge_list_cells (sheet, list->shape, &list->coverage, error);
}

/* For a list that is not Gridstep's own. */
static gboolean
prepare_terrains (GsSheet *sheet, const GsListShape *shape, GError **error)
{
  const guint *columns = sheet->reading->columns;
  const guint terrain = columns[GS_ROLE_TERRAIN];

  /* The cells that are not listed must not take a cost from those that are. */
  gs_glossary_settle (sheet->glossary, sheet->map->ground);
  if (columns[GS_ROLE_COST] == 0)
    gs_glossary_look_for_codes (sheet->glossary, shape->sample, shape->first_row, terrain, terrain);
  return gs_judge_list_terrains (sheet, shape, error);
}

gboolean
gs_list_read (GsSheet *sheet, const GsListShape *shape, GError **error)
{
  g_return_val_if_fail (sheet != NULL && shape != NULL, FALSE);

  sheet->reading->kind = GS_SHEET_LIST;
  if (shape->first_row >= shape->sample->len)
    return gs_fail (error, GS_ERROR_FORMAT, _ ("The file has no cells in it"));
  sheet->reading->first_line = gs_list_get_first_line (shape);
  sheet->top = gs_sample_get_row (shape->sample, shape->first_row)->start;
  if (!choose_columns (sheet, shape, error))
    return FALSE;
  if (shape->first_row - shape->has_header > 0)
    gs_opened_map_warn (sheet->opened, _ ("What is above line %lu was taken for notes."),
                        (gulong) sheet->reading->first_line);

  g_autoptr (GsListRow) row = gs_list_row_new (sheet, shape);
  g_autoptr (GsLayer) listed = gs_layer_new ();
  List list = { sheet, shape, row, { .numbers = GS_BOX_EMPTY }, listed };
  GsCell start;
  const gboolean has_start = gs_list_find_layout (row, shape, &start);

  if (sheet->reading->is_export)
    gs_opened_map_warn (sheet->opened,
                        _ ("A list of cells holds no walls, doors or ways. Of a terrain it holds "
                           "the cost, and the preset gives the rest."));
  else if (!prepare_terrains (sheet, shape, error))
    return FALSE;
  for (GsRole role = 0; role < GS_N_ROLES; role++)
    row->units[role] = gs_list_choose_unit (sheet, shape, role, FALSE);

  const gboolean is_read = read_rows (&list, error);

  g_clear_error (&list.first_fault);
  return is_read && finish (&list, has_start ? &start : NULL, error);
}
