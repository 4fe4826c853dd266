#include "config.h"

#include "io/spreadsheet/list-columns.h"

#include "core/base/error.h"
#include "core/base/words.h"
#include "io/base/draft.h"

#include <glib/gi18n.h>

#define MAX_SHOWN_CHARACTERS 24
#define FIRST_ROWS 5

static char *
shorten (const char *field)
{
  g_autofree char *line = gs_shorten_text (field);

  if (g_utf8_strlen (line, -1) <= MAX_SHOWN_CHARACTERS)
    return g_steal_pointer (&line);
  *g_utf8_offset_to_pointer (line, MAX_SHOWN_CHARACTERS - 1) = '\0';
  return g_strconcat (line, "…", NULL);
}

static GStrv
quote_row (const GsListShape *shape, guint row)
{
  GStrv fields = g_new0 (char *, shape->width + 2);

  fields[0] = g_strdup_printf ("%lu", (gulong) gs_sample_get_row (shape->sample, row)->start.line);
  for (guint column = 1; column <= shape->width; column++)
    fields[column] = shorten (gs_sample_get (shape->sample, row, column));
  return fields;
}

/* The first row that has something in @column; or the number of rows. */
static guint
find_filled_row (const GsListShape *shape, guint column)
{
  guint row = shape->first_row;

  while (row < shape->sample->len && *gs_sample_get (shape->sample, row, column) == '\0')
    row++;
  return row;
}

void
gs_list_describe_columns (GsSheetReading *reading, const GsListShape *shape)
{
  g_return_if_fail (reading != NULL && shape != NULL);

  const GArray *sample = shape->sample;
  const guint top = shape->verdict >= GS_LIST_DOUBTFUL ? shape->first_row - shape->has_header : 0;
  g_autofree gboolean *is_example = g_new0 (gboolean, sample->len + 1);

  for (GsRole role = 0; role < GS_N_ROLES; role++)
    reading->columns[role] = shape->columns[role];
  for (guint column = 1; column <= shape->width; column++)
    {
      const char *heading = gs_list_get_heading (shape, column);
      const guint row = find_filled_row (shape, column);

      is_example[row] = TRUE;
      reading->is_filled[column] = row < sample->len;
      g_ptr_array_add (reading->titles,
                       *heading != '\0' ? shorten (heading)
                                        /* Translators: one without a heading in a spreadsheet. */
                                        : g_strdup_printf (_ ("Column %u"), column));
    }

  /* After the first rows come those that show what the columns that were empty so far hold. */
  for (guint row = top; row < sample->len && reading->excerpt->len < 2 * FIRST_ROWS; row++)
    if (row < top + FIRST_ROWS || is_example[row])
      g_ptr_array_add (reading->excerpt, quote_row (shape, row));
}

static gboolean
find_column (const GsListShape *shape, const char *name, guint *column, GError **error)
{
  guint64 position = 0;

  if (g_str_equal (name, GS_NO_COLUMN)
      || g_ascii_string_to_unsigned (name, 10, 1, MAX (shape->width, 1), &position, NULL))
    *column = (guint) position;
  else
    *column = gs_list_find_heading (shape, name);
  return *column != 0 || g_str_equal (name, GS_NO_COLUMN)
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

gboolean
gs_list_choose_columns (GsSheet *sheet, const GsListShape *shape, GError **error)
{
  g_return_val_if_fail (sheet != NULL && shape != NULL, FALSE);

  const char *const *chosen = sheet->source->sheet.columns;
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
  if (repeated != 0 && !gs_sheet_choices_have_columns (&sheet->source->sheet))
    return gs_fail (error, GS_ERROR_FORMAT,
                    _ ("Two columns are headed “%s”, as if tables lay side by side. Keep one "
                       "table, or say which columns count."),
                    (const char *) sheet->reading->titles->pdata[repeated - 1]);
  return has_one_key (columns)
         || gs_fail (error, GS_ERROR_FORMAT,
                     _ ("Say which columns give the cell: one that has it whole, or its column and "
                        "row, or its q and r."));
}
