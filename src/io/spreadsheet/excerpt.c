#include "config.h"

#include "io/spreadsheet/excerpt.h"

#include "io/base/file-text.h"
#include "io/spreadsheet/list-headings.h"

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
gs_sheet_describe_columns (GsSheetReading *reading, const GsListShape *shape)
{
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
