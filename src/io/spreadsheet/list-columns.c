#include "config.h"

#include "io/spreadsheet/list-columns.h"

#include "core/base/error.h"
#include "io/base/draft.h"

#include <glib/gi18n.h>

#define MAX_TITLE_CHARACTERS 24
#define MAX_NAMED_COLUMNS 8

static void
list_titles (GsSheetReading *reading, const GArray *sample, const GsListShape *shape)
{
  const guint row = shape->first_row - (shape->has_header ? 1 : 0);
  guint width = 0;

  for (guint i = row; i < sample->len; i++)
    width = MAX (width, gs_sample_get_row (sample, i)->fields->len);
  for (guint column = 1; column <= width; column++)
    {
      g_autofree char *line = gs_shorten_text (gs_sample_get (sample, row, column));
      g_autofree char *text =
          g_utf8_substring (line, 0, MIN (g_utf8_strlen (line, -1), MAX_TITLE_CHARACTERS));

      /* Translators: a spreadsheet's column that has no heading, and its first value. */
      g_ptr_array_add (reading->titles, shape->has_header && *text != '\0'
                                            ? g_strdup (text)
                                            : g_strdup_printf (_ ("Column %u (%s)"), column, text));
    }
}

static gboolean
find_column (const GsSheet *sheet, const GArray *sample, const GsListShape *shape, const char *name,
             guint *column, GError **error)
{
  guint64 position = 0;

  if (g_str_equal (name, GS_NO_COLUMN)
      || g_ascii_string_to_unsigned (name, 10, 1, sheet->reading->titles->len + 1, &position, NULL))
    *column = (guint) position;
  else
    *column = gs_list_find_heading (sample, shape, name);
  return (*column != 0 && *column <= sheet->reading->titles->len)
         || g_str_equal (name, GS_NO_COLUMN)
         || gs_fail (error, GS_ERROR_FORMAT, _ ("The sheet has no column “%s”"), name);
}

gboolean
gs_list_choose_columns (GsSheet *sheet, const GArray *sample, const GsListShape *shape,
                        GError **error)
{
  g_return_val_if_fail (sheet != NULL && sample != NULL && shape != NULL, FALSE);

  const char *const *chosen = sheet->source->sheet.columns;
  guint *columns = sheet->reading->columns;

  list_titles (sheet->reading, sample, shape);
  for (GsRole role = 0; role < GS_N_ROLES; role++)
    columns[role] = shape->columns[role];

  /* A choice takes its column from any guess, and its way of giving the cell ousts the others. */
  for (GsRole role = 0; role < GS_N_ROLES; role++)
    {
      if (chosen[role] == NULL)
        continue;
      if (!find_column (sheet, sample, shape, chosen[role], &columns[role], error))
        return FALSE;
      for (GsRole other = 0; other < GS_N_ROLES && columns[role] != 0; other++)
        if (chosen[other] == NULL
            && (columns[other] == columns[role] || gs_roles_are_rivals (role, other)))
          columns[other] = 0;
    }

  const guint repeated = gs_list_find_repeated_heading (sample, shape);

  if (repeated != 0 && !gs_sheet_choices_have_columns (&sheet->source->sheet))
    return gs_fail (error, GS_ERROR_FORMAT,
                    _ ("Two columns are headed “%s”, as if tables lay side by side. Keep one "
                       "table, or say which columns count."),
                    (const char *) sheet->reading->titles->pdata[repeated - 1]);

  const int n_whole = (columns[GS_ROLE_CELL] != 0)
                      + (columns[GS_ROLE_COLUMN] != 0 && columns[GS_ROLE_ROW] != 0)
                      + (columns[GS_ROLE_Q] != 0 && columns[GS_ROLE_R] != 0);
  const gboolean has_half = (columns[GS_ROLE_COLUMN] == 0) != (columns[GS_ROLE_ROW] == 0)
                            || (columns[GS_ROLE_Q] == 0) != (columns[GS_ROLE_R] == 0);

  return (n_whole == 1 && !has_half)
         || gs_fail (error, GS_ERROR_FORMAT,
                     _ ("Say which columns give the cell: one that has it whole, or its column and "
                        "row, or its q and r."));
}

char *
gs_list_describe_columns (const GsSheetReading *reading)
{
  g_return_val_if_fail (reading != NULL, NULL);

  g_autoptr (GString) list = g_string_new (NULL);

  for (GsRole role = 0; role < GS_N_ROLES; role++)
    if (reading->columns[role] != 0)
      g_string_append_printf (list, "%s%s=%s", list->len > 0 ? ", " : "", gs_sheet_roles[role].word,
                              (const char *) reading->titles->pdata[reading->columns[role] - 1]);
  /* Translators: a list such as "cell=Hex, terrain=Biome". */
  return g_strdup_printf (
      _ ("The sheet has a row for each cell, with %s. Change that with --column."), list->str);
}

static gboolean
is_filled (const GArray *sample, const GsListShape *shape, guint column)
{
  for (guint row = shape->first_row; row < sample->len; row++)
    if (*gs_sample_get (sample, row, column) != '\0')
      return TRUE;
  return FALSE;
}

void
gs_list_warn_of_unused_columns (const GsSheet *sheet, const GArray *sample,
                                const GsListShape *shape)
{
  g_return_if_fail (sheet != NULL && sample != NULL && shape != NULL);

  const GPtrArray *titles = sheet->reading->titles;
  g_autoptr (GString) list = g_string_new (NULL);
  guint count = 0;

  for (guint column = 1; column <= titles->len; column++)
    if (!gs_column_has_role (sheet->reading->columns, column) && is_filled (sample, shape, column)
        && count++ <= MAX_NAMED_COLUMNS)
      g_string_append_printf (list, "%s%s", count > 1 ? ", " : "",
                              count > MAX_NAMED_COLUMNS ? "…"
                                                        : (const char *) titles->pdata[column - 1]);
  if (count > 0)
    gs_opened_map_warn (
        sheet->opened,
        /* Translators: the second is a list of the headings of a spreadsheet. */
        ngettext ("%u column is left out: %s.", "%u columns are left out: %s.", count), count,
        list->str);
}
