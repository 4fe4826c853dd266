#include "config.h"

#include "io/spreadsheet/list-key.h"

#include "core/base/amount-text.h"
#include "core/base/error.h"
#include "core/grid/label.h"
#include "io/base/file-text.h"

#include <glib/gi18n.h>
#include <string.h>

#define DIGITS "0123456789"
#define FEWEST_DIGITS 3
#define MAX_DIGITS 8
#define MAX_LETTERS 3

/* Past the mark for text, and the word in "Hex 0312". */
static const char *
skip_prefix (const char *field)
{
  field += *field == GS_TEXT_MARK;
  return g_ascii_strncasecmp (field, "hex ", strlen ("hex ")) == 0 ? field + strlen ("hex ")
                                                                   : field;
}

/* Between two numbers, as in 03-12, a dash is no minus sign. 0101-0104 is a range. */
static gboolean
read_dotted (const char *field, GsCell *numbers)
{
  g_autofree char *label = g_strdup (field);
  char *end = label + strspn (label, DIGITS);

  if (end > label && end - label <= FEWEST_DIGITS && *end == '-')
    *end = '.';
  return gs_label_parse (GS_LABELS_XXYY, label, &numbers->column, &numbers->row);
}

GsSpelling
gs_cell_find_spelling (const char *field, GsCell *numbers)
{
  g_return_val_if_fail (field != NULL && numbers != NULL, GS_SPELLING_NONE);

  field = skip_prefix (field);

  const gsize n_digits = strspn (field, DIGITS);
  const GsNumbering offset = { gs_tiling_get (GS_GRID_SQUARE, GS_STAGGER_ODD), GS_NOTATION_OFFSET };

  if ((n_digits > 0 && field[n_digits] == '\0')
      || (n_digits > 2 && g_str_equal (field + n_digits, ".0")))
    return n_digits <= MAX_DIGITS ? GS_SPELLING_DIGITS : GS_SPELLING_NONE;
  if (read_dotted (field, numbers))
    return GS_SPELLING_DOTTED;
  if (strcspn (field, DIGITS " ") <= MAX_LETTERS && strchr (field, '-') == NULL
      && gs_label_parse (GS_LABELS_LETTERS, field, &numbers->column, &numbers->row))
    return GS_SPELLING_LETTERS;
  if (strpbrk (field, ",;") != NULL && gs_cell_parse (&offset, field, numbers, NULL))
    return GS_SPELLING_PAIR;
  return GS_SPELLING_NONE;
}

gboolean
gs_field_read_whole (const char *field, gint64 least, gint64 most, gint64 *number, GError **error)
{
  return (gs_field_to_whole (field, number) && *number >= least && *number <= most)
         || gs_count_parse (field, least, most, number, error);
}

/* A column keeps to one spelling, so that "0101, 0102" among labels is no cell. But a spreadsheet
 * makes 3 of 03.00, so digits go with and without a dot. */
static gboolean
read_whole_cell (const GsListKey *self, const char *field, GsCell *numbers)
{
  const GsSpelling spelling = gs_cell_find_spelling (field, numbers);

  if (spelling == GS_SPELLING_NONE
      || (spelling != self->spelling && MAX (spelling, self->spelling) > GS_SPELLING_DOTTED))
    return FALSE;

  field = skip_prefix (field);
  if (spelling == GS_SPELLING_DIGITS)
    {
      const gint64 number = g_ascii_strtoll (field, NULL, 10);

      *numbers = (GsCell){ number / self->row_base, number % self->row_base };
      return !self->has_zeros || strlen (field) >= FEWEST_DIGITS;
    }
  if (spelling == GS_SPELLING_LETTERS)
    return gs_label_parse (self->letters, field, &numbers->column, &numbers->row);

  /* Beside 1.09, 1.1 is 1.10. */
  if (spelling == GS_SPELLING_DOTTED && self->has_lost_zeros
      && g_pattern_match_simple ("*.?", field))
    numbers->row *= 10;
  return TRUE;
}

gboolean
gs_list_key_read (const GsListKey *self, const char *field, const char *second, GsCell *numbers,
                  GError **error)
{
  static const char *const examples[] = { "0312", "0312", "03.12", "C12", "3,12" };

  if (*field == '\0' && *second == '\0')
    return gs_fail (error, GS_ERROR_FORMAT, _ ("No cell is given"));
  if (self->columns[1] != 0)
    return gs_field_read_whole (field, -GS_MAX_STEPS, GS_MAX_STEPS, &numbers->column, error)
           && gs_field_read_whole (second, -GS_MAX_STEPS, GS_MAX_STEPS, &numbers->row, error);
  if (read_whole_cell (self, field, numbers))
    return TRUE;

  g_autofree char *shown = gs_shorten_text (field);

  return gs_fail (error, GS_ERROR_FORMAT, _ ("“%s” is not a cell, such as %s"), shown,
                  examples[self->spelling]);
}

static GsListKey
measure (GsListKey key, const GArray *sample, guint first_row)
{
  g_autoptr (GHashTable) cells =
      g_hash_table_new_full (gs_cell_key_hash, gs_cell_key_equal, g_free, NULL);
  GsCell cell;

  key.n_read = 0;
  key.box = GS_BOX_EMPTY;
  for (guint row = first_row; row < sample->len; row++)
    if (gs_list_key_read (&key, gs_sample_get (sample, row, key.columns[0]),
                          gs_sample_get (sample, row, key.columns[1]), &cell, NULL))
      {
        key.n_read++;
        key.box = gs_box_include (key.box, cell);
        g_hash_table_add (cells, g_memdup2 (&cell, sizeof cell));
      }
  key.n_cells = g_hash_table_size (cells);
  key.density = key.n_cells > 0 ? key.n_cells / (double) gs_box_count (key.box) : 0;
  return key;
}

GsListKey
gs_list_key_try (const GArray *sample, guint first_row, guint column, guint second)
{
  g_return_val_if_fail (sample != NULL, (GsListKey){ 0 });

  GsListKey key = { { column, second }, .letters = GS_LABELS_LETTERS, .row_base = 100 };
  guint counts[GS_SPELLING_PAIR + 1] = { 0 };
  gsize most_digits = 0;

  for (guint row = first_row; row < sample->len && second == 0; row++)
    {
      const char *field = gs_sample_get (sample, row, column);
      const GsSpelling spelling = gs_cell_find_spelling (field, &(GsCell){ 0 });

      counts[spelling] += spelling != GS_SPELLING_NONE;
      if (spelling == GS_SPELLING_DOTTED)
        key.has_lost_zeros |= g_pattern_match_simple ("*.0?", field);
      if (spelling == GS_SPELLING_DIGITS)
        most_digits = MAX (most_digits, strspn (skip_prefix (field), DIGITS));
      key.has_zeros |= g_pattern_match_simple ("0???", field);
    }
  for (GsSpelling spelling = 0; spelling <= GS_SPELLING_PAIR; spelling++)
    if (counts[spelling] > counts[key.spelling])
      key.spelling = spelling;

  /* A label of more than four digits may be a slip, or may have a longer row. */
  GsListKey best = measure (key, sample, first_row);

  for (gsize n_digits = 4; n_digits < most_digits; n_digits += 2)
    {
      key.row_base *= 10;
      key = measure (key, sample, first_row);
      if (key.density > best.density)
        best = key;
    }
  return best;
}
