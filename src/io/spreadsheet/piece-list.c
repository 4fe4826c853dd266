#include "config.h"

#include "io/spreadsheet/piece-list.h"

#include "core/map/muster.h"
#include "core/map/piece-lengths.h"
#include "io/base/file-text.h"
#include "io/base/text-decode.h"
#include "io/spreadsheet/excerpt.h"
#include "io/spreadsheet/list-row.h"
#include "io/spreadsheet/list-units.h"
#include "io/spreadsheet/piece-columns.h"

#include <glib/gi18n.h>

#define USUAL_TEAM NC_ ("name", "Foes")

/* Writing */

static void
append_field (GString *row, const char *text)
{
  g_autofree char *line = g_strdelimit (g_strdup (text), "\t\r\n", ' ');

  /* A spreadsheet would take "=1" for a formula. */
  g_autofree char *marked =
      g_ascii_ispunct (*line) ? g_strdup_printf ("%c%s", GS_TEXT_MARK, line) : NULL;

  gs_csv_append_field (row, marked != NULL ? marked : line);
}

static gboolean
is_in_use (const GsSetting *field, const GArray *pieces)
{
  for (guint i = 0; i < pieces->len; i++)
    if (!gs_setting_is_default (field, &g_array_index (pieces, GsPlace, i)))
      return TRUE;
  return FALSE;
}

static void
append_row (GString *text, const GsScenario *scenario, const GPtrArray *fields,
            const GsPlace *piece)
{
  append_field (text, piece->name);
  for (guint i = 0; i < fields->len; i++)
    {
      g_autofree char *value = gs_place_field_to_input (fields->pdata[i], scenario, piece);

      append_field (g_string_append_c (text, '\t'),
                    gs_setting_is_default (fields->pdata[i], piece) ? "" : value);
    }
  g_string_append_c (text, '\n');
}

char *
gs_piece_list_write (const GsScenario *scenario, const GArray *pieces)
{
  g_return_val_if_fail (scenario != NULL && pieces != NULL, NULL);

  g_autoptr (GPtrArray) fields = g_ptr_array_new ();
  GString *text = g_string_new ("Name");

  for (const GsSetting *field = gs_place_fields; field->key != NULL; field++)
    if (is_in_use (field, pieces))
      {
        g_ptr_array_add (fields, (gpointer) field);
        g_string_append_printf (text, "\t%s", field->title);
      }
  g_string_append_c (text, '\n');
  for (guint i = 0; i < pieces->len; i++)
    append_row (text, scenario, fields, &g_array_index (pieces, GsPlace, i));
  return g_string_free (text, FALSE);
}

/* Reading */

static GArray *
take_sample (const char *text)
{
  GsCsvCursor cursor = gs_csv_start (text);

  cursor.folds_digits = TRUE;
  return gs_sample_new (cursor);
}

gboolean
gs_piece_list_is_likely (const char *text)
{
  g_return_val_if_fail (text != NULL, FALSE);

  g_autoptr (GArray) sample = take_sample (text);

  return gs_piece_columns_find (sample).shape.verdict == GS_LIST_SURE;
}

typedef struct
{
  GsListRow *row;
  GsMuster *muster;
  guint count_column;
  GsCell middle;
} Paste;

/* As this map numbers its cells, or else as a list of cells does. FALSE if the row has none. */
static gboolean
read_cell (GsListRow *row, GsCell *cell)
{
  const GsNumbering numbering = gs_map_get_numbering (row->sheet->map);
  const char *field = gs_list_row_get_field (row, row->key.columns[0]);
  GError *fault = NULL;
  GsCell numbers;

  if (*field == '\0' || gs_field_is_placeholder (field))
    return FALSE;
  if (row->key.columns[1] == 0 && gs_cell_parse (&numbering, field, cell, NULL))
    return TRUE;
  if (gs_list_row_read_key (row, &numbers, &fault))
    *cell = gs_list_row_find_cell (row, numbers);
  else
    g_ptr_array_add (row->faults, fault);
  return fault == NULL;
}

static gboolean
add_row (Paste *paste, GError **error)
{
  GsListRow *row = paste->row;
  const char *counted = gs_list_row_get_field (row, paste->count_column);
  GsPlace piece = gs_list_row_read_piece (row);
  g_autofree char *name = g_strdup (piece.name);
  gint64 count = gs_name_take_count (name);
  GsCell cell = paste->middle;
  const gboolean has_cell = read_cell (row, &cell);

  if (*counted != '\0' && !gs_field_read_whole (counted, 0, GS_MAX_PIECES, &count, error))
    return FALSE;
  piece.name = name;
  if (piece.team == NULL)
    piece.team = USUAL_TEAM;
  for (gint64 i = 0; i < count; i++)
    {
      if (has_cell ? !gs_muster_add (paste->muster, &piece, cell, i == 0, error)
                   : !gs_muster_add_to_team (paste->muster, &piece, cell, error))
        return FALSE;
      if (has_cell && i == 0 && !gs_cell_equal (gs_muster_get_last (paste->muster)->cell, cell))
        gs_list_row_warn (row, _ ("Line %lu: “%s” has no room in its cell, and was put near it."),
                          (gulong) row->line, name);
    }
  gs_list_row_warn_of_fields (row);
  return TRUE;
}

static gboolean
add_rows (GsSheet *sheet, const GsPieceColumns *columns, GsCell cell, GError **error)
{
  const GsListShape *shape = &columns->shape;
  const guint names = shape->columns[GS_ROLE_NAME];
  g_autoptr (GsListRow) row = gs_list_row_new (sheet, shape);
  g_autoptr (GsMuster) muster = gs_muster_new (sheet->map);
  Paste paste = { row, muster, columns->count, cell };

  for (GsRole role = 0; role < GS_N_ROLES; role++)
    row->units[role] = gs_list_choose_unit (sheet, shape, role, TRUE);
  while (gs_list_row_next (row, &sheet->top))
    if (*gs_list_row_get_field (row, names) == '\0')
      gs_list_row_warn (row, _ ("Line %lu has no name, and is left out."), (gulong) row->line);
    else if (!add_row (&paste, error))
      return gs_blame_line (error, row->line);
  gs_list_row_warn_of_rest (row);
  return TRUE;
}

/* Without a header, a column of numbers could be anything. */
static void
warn_of_guesses (GsSheet *sheet, const GsListShape *shape)
{
  g_autoptr (GPtrArray) titles = g_ptr_array_new ();
  guint n_plain = 0;

  for (guint column = 1; column <= shape->width; column++)
    {
      const GsRole role = gs_column_get_role (shape->columns, column);

      n_plain += role == GS_ROLE_NAME || role == GS_ROLE_TEAM || role == GS_ROLE_CELL;
      g_ptr_array_add (titles, role != GS_ROLE_NONE ? _ (gs_sheet_list_roles ()[role].title)
                                                    : _ ("left out"));
    }

  g_autofree char *list = gs_join_some_names (titles, GS_N_ROLES);

  if (n_plain < shape->width)
    /* Translators: a list such as "Name, Team, left out, Speed". */
    gs_opened_map_warn (sheet->opened,
                        _ ("The rows have no header. Their columns were read as: %s."), list);
}

GsOpenedMap *
gs_piece_list_add (const char *text, const GsScenario *scenario, GsCell cell, GError **error)
{
  g_return_val_if_fail (text != NULL && scenario != NULL, NULL);

  g_autoptr (GArray) sample = take_sample (text);
  const GsPieceColumns columns = gs_piece_columns_find (sample);
  const GsListShape *shape = &columns.shape;

  if (shape->verdict != GS_LIST_SURE)
    {
      gs_fail (error, GS_ERROR_FORMAT, _ ("The text has no rows of names"));
      return NULL;
    }

  g_autoptr (GsOpenedMap) opened =
      gs_opened_map_new (gs_scenario_copy (scenario), GS_MAP_FORMAT_SPREADSHEET);
  g_autoptr (GsSheetReading) reading = gs_sheet_reading_new ();
  GsSheet sheet = { .opened = opened,
                    .map = opened->scenario->map,
                    .reading = reading,
                    .top = gs_sample_get_row (sample, shape->first_row)->start };

  gs_sheet_describe_columns (reading, shape);
  if (!shape->has_header)
    warn_of_guesses (&sheet, shape);
  return add_rows (&sheet, &columns, cell, error) ? g_steal_pointer (&opened) : NULL;
}
