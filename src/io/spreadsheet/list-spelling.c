#include "io/spreadsheet/list-spelling.h"

#include "core/grid/label.h"
#include "io/spreadsheet/glossary.h"

#include <string.h>

#define DIGITS "0123456789"
#define MAX_DIGITS 8
#define MAX_LETTERS 3

static gboolean
read_pair (const char *field, GsCell *numbers)
{
  const GsNumbering numbering = { gs_tiling_get (GS_GRID_SQUARE, GS_STAGGER_ODD),
                                  GS_NOTATION_OFFSET };

  return strpbrk (field, ",;") != NULL && gs_cell_parse (&numbering, field, numbers, NULL);
}

GsSpelling
gs_cell_find_spelling (const char *field)
{
  g_return_val_if_fail (field != NULL, GS_SPELLING_NONE);

  field += *field == GS_TEXT_MARK;

  const gsize n_digits = strspn (field, DIGITS);
  GsCell numbers;

  if ((n_digits > 0 && field[n_digits] == '\0')
      || (n_digits > 2 && g_str_equal (field + n_digits, ".0")))
    return n_digits <= MAX_DIGITS ? GS_SPELLING_DIGITS : GS_SPELLING_NONE;
  if (gs_label_parse (GS_LABELS_XXYY, field, &numbers.column, &numbers.row))
    return GS_SPELLING_DOTTED;
  if (strcspn (field, DIGITS " ") <= MAX_LETTERS && strchr (field, '-') == NULL
      && gs_label_parse (GS_LABELS_LETTERS, field, &numbers.column, &numbers.row))
    return GS_SPELLING_LETTERS;
  return read_pair (field, &numbers) ? GS_SPELLING_PAIR : GS_SPELLING_NONE;
}

gboolean
gs_cell_read_spelling (const char *field, GsLabels letters, gsize row_digits, GsCell *numbers)
{
  g_return_val_if_fail (field != NULL && numbers != NULL, FALSE);

  const GsSpelling spelling = gs_cell_find_spelling (field);

  field += *field == GS_TEXT_MARK;
  if (spelling == GS_SPELLING_DIGITS)
    {
      const gint64 number = g_ascii_strtoll (field, NULL, 10);
      gint64 base = 1;

      for (gsize i = 0; i < row_digits; i++)
        base *= 10;
      *numbers = (GsCell){ number / base, number % base };
      return TRUE;
    }
  if (spelling == GS_SPELLING_PAIR)
    return read_pair (field, numbers);
  return spelling != GS_SPELLING_NONE
         && gs_label_parse (spelling == GS_SPELLING_DOTTED ? GS_LABELS_XXYY : letters, field,
                            &numbers->column, &numbers->row);
}
