#include "config.h"

#include "core/grid/notation.h"

#include "core/base/amount-text.h"
#include "core/base/error.h"
#include "core/base/words.h"
#include "core/grid/label.h"

#include <glib/gi18n.h>
#include <string.h>

/* A typed number is capped here: far past the limit on cells, and far from overflowing. */
#define HUGE_NUMBER G_GINT64_CONSTANT (1000000000000000000)

gboolean
gs_notation_applies (GsNotation notation, const GsTiling *tiling)
{
  return tiling->is_staggered || notation == GS_NOTATION_OFFSET || notation == GS_NOTATION_LABEL;
}

GsCell
gs_numbering_flip (const GsNumbering *numbering, GsCell cell)
{
  return (GsCell){ cell.column, numbering->rows_up ? -cell.row : cell.row };
}

GsBox
gs_numbering_span_box (const GsNumbering *numbering, GsCell first, gint64 columns, gint64 rows)
{
  const GsCell span = gs_numbering_flip (numbering, (GsCell){ columns - 1, rows - 1 });

  return gs_box_include ((GsBox){ first, first },
                         (GsCell){ first.column + span.column, first.row + span.row });
}

int
gs_cell_to_numbers (const GsNumbering *numbering, GsCell cell, gint64 numbers[3])
{
  if (numbering->notation == GS_NOTATION_OFFSET || numbering->notation == GS_NOTATION_LABEL)
    {
      numbers[0] = cell.column;
      numbers[1] = gs_numbering_flip (numbering, cell).row;
      return 2;
    }

  const GsAxial axial = gs_cell_to_axial (numbering->tiling, cell);

  numbers[0] = axial.q;
  numbers[1] = axial.r;
  if (numbering->notation == GS_NOTATION_CUBE)
    {
      numbers[1] = -axial.q - axial.r;
      numbers[2] = axial.r;
      return 3;
    }
  if (numbering->notation == GS_NOTATION_DOUBLED)
    numbers[numbering->tiling->grid == GS_GRID_HEX_FLAT] +=
        axial.q + axial.r; /* 2q + r across pointy hexes, 2r + q down flat ones */
  return 2;
}

char *
gs_cell_to_text (const GsNumbering *numbering, GsCell cell)
{
  gint64 numbers[3];
  const int count = gs_cell_to_numbers (numbering, cell, numbers);

  if (numbering->notation == GS_NOTATION_LABEL)
    return gs_label_format (numbering->labels, numbers[numbering->row_first],
                            numbers[!numbering->row_first]);

  GString *text = g_string_new (NULL);

  for (int i = 0; i < count; i++)
    g_string_append_printf (text, "%s%" G_GINT64_FORMAT, i > 0 ? "," : "", numbers[i]);
  return g_string_free (text, FALSE);
}

/* Takes @plain. */
static char *
with_minus_signs (char *plain)
{
  GString *text = g_string_new (plain);

  g_free (plain);
  g_string_replace (text, "-", "−", 0);
  return g_string_free (text, FALSE);
}

char *
gs_cell_to_display (const GsNumbering *numbering, GsCell cell)
{
  return with_minus_signs (gs_cell_to_text (numbering, cell));
}

gint64
gs_cell_get_axis_number (const GsNumbering *numbering, GsAxis axis, GsCell cell)
{
  g_return_val_if_fail (numbering != NULL, 0);

  gint64 numbers[3];
  const int count = gs_cell_to_numbers (numbering, cell, numbers);

  return numbers[axis == GS_AXIS_ACROSS ? 0 : count - 1];
}

char *
gs_axis_number_to_display (const GsNumbering *numbering, GsAxis axis, gint64 number)
{
  g_return_val_if_fail (numbering != NULL, NULL);

  const gboolean is_first = axis == (numbering->row_first ? GS_AXIS_DOWN : GS_AXIS_ACROSS);

  return with_minus_signs (numbering->notation == GS_NOTATION_LABEL
                               ? gs_label_format_part (numbering->labels, is_first, number)
                               : g_strdup_printf ("%" G_GINT64_FORMAT, number));
}

/* Reads up to three whole numbers with separators between. Returns how many, or 0. */
static int
scan_numbers (const char *text, gint64 numbers[3])
{
  for (int count = 0; count < 3;)
    {
      char *end;

      if (!g_ascii_isdigit (text[*text == '-' || *text == '+']))
        return 0;

      const gint64 number = g_ascii_strtoll (text, &end, 10);

      numbers[count++] = CLAMP (number, -HUGE_NUMBER, HUGE_NUMBER);
      if (*end == '\0')
        return count;
      text = end + strspn (end, " ");
      if (*text == ',' || *text == ';')
        text += 1 + strspn (text + 1, " ");
      if (text == end)
        return 0;
    }
  return 0;
}

static void
strip_brackets (char *text)
{
  const gsize length = strlen (text);

  if (length >= 2 && strchr ("([{", text[0]) != NULL && strchr (")]}", text[length - 1]) != NULL)
    {
      text[0] = text[length - 1] = ' ';
      g_strstrip (text);
    }
}

static gboolean
refuse_spelling (const GsNumbering *numbering, const char *text, GError **error)
{
  const GsCell sample = gs_numbering_flip (numbering, (GsCell){ 3, 12 });
  g_autofree char *example = gs_cell_to_text (numbering, sample);

  if (*text == '\0')
    return gs_fail (error, GS_ERROR_VALUE, _ ("A cell is needed, such as %s"), example);
  return gs_fail (error, GS_ERROR_VALUE, _ ("“%s” is not a cell: write it like %s"), text, example);
}

static gboolean
numbers_to_cell (const GsNumbering *numbering, const gint64 numbers[3], GsCell *cell,
                 GError **error)
{
  GsAxial axial = { numbers[0], numbers[1] };
  const gint64 sum = numbers[0] + numbers[1] + numbers[2];
  g_autofree char *sum_text = g_strdup_printf ("%" G_GINT64_FORMAT, sum);

  switch (numbering->notation)
    {
    case GS_NOTATION_OFFSET:
      *cell = gs_numbering_flip (numbering, (GsCell){ numbers[0], numbers[1] });
      return TRUE;
    case GS_NOTATION_LABEL:
      *cell = gs_numbering_flip (
          numbering, (GsCell){ numbers[numbering->row_first], numbers[!numbering->row_first] });
      return TRUE;
    case GS_NOTATION_CUBE:
      if (sum != 0)
        return gs_fail (error, GS_ERROR_VALUE,
                        _ ("Cube coordinates must sum to zero, but these sum to %s"), sum_text);
      axial.r = numbers[2];
      break;
    case GS_NOTATION_DOUBLED:
      if (sum % 2 != 0)
        return gs_fail (error, GS_ERROR_VALUE,
                        _ ("Doubled coordinates must have an even sum, but these sum to %s"),
                        sum_text);
      if (numbering->tiling->grid == GS_GRID_HEX_FLAT)
        axial.r = (numbers[1] - numbers[0]) / 2;
      else
        axial.q = (numbers[0] - numbers[1]) / 2;
      break;
    case GS_NOTATION_AXIAL:
      break;
    }
  *cell = gs_axial_to_cell (numbering->tiling, axial);
  return TRUE;
}

gboolean
gs_cell_parse (const GsNumbering *numbering, const char *text, GsCell *cell, GError **error)
{
  g_autofree char *tidy = gs_text_tidy (text);
  gint64 numbers[3] = { 0 };
  GsCell found = { 0 };

  strip_brackets (tidy);
  if (scan_numbers (tidy, numbers) != (numbering->notation == GS_NOTATION_CUBE ? 3 : 2)
      && !(numbering->notation == GS_NOTATION_LABEL
           && gs_label_parse (numbering->labels, tidy, &numbers[0], &numbers[1])))
    return refuse_spelling (numbering, tidy, error);
  if (!numbers_to_cell (numbering, numbers, &found, error))
    return FALSE;
  if (!gs_tiling_is_within_limit (numbering->tiling, found))
    return gs_fail (error, GS_ERROR_LIMIT,
                    _ ("“%s” is past the limit of 1,000,000,000 steps from the origin"), tidy);
  *cell = found;
  return TRUE;
}

char *
gs_cells_to_display (const GsTiling *tiling, GsAmount count, const char *number)
{
  g_autofree char *figure = number != NULL ? g_strdup (number) : gs_amount_to_display (count);
  const gulong n = gs_amount_to_plural (count);

  if (tiling->grid == GS_GRID_SQUARE)
    return g_strdup_printf (ngettext ("%s square", "%s squares", n), figure);
  if (tiling->grid == GS_GRID_TRIANGLE)
    return g_strdup_printf (ngettext ("%s triangle", "%s triangles", n), figure);
  return g_strdup_printf (ngettext ("%s hex", "%s hexes", n), figure);
}
