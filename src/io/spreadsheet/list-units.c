#include "config.h"

#include "io/spreadsheet/list-units.h"

#include "core/base/amount-text.h"
#include "core/base/unit.h"
#include "core/map/piece-lengths.h"
#include "io/spreadsheet/list-headings.h"

#include <glib/gi18n.h>
#include <string.h>

#define USUAL_RANGE 12 /* in cells: as far as a thing is thrown */

/* The numbers of a column that have no unit. */
typedef struct
{
  guint count;
  guint n_round; /* among those: a whole number of cells, if they are lengths */
  GsAmount greatest;
} Numbers;

static void
add_numbers (Numbers *numbers, const char *field, GsAmount cell_size)
{
  g_auto (GStrv) words = g_strsplit_set (field, " /;", -1);
  GsAmount number;

  for (char **word = words; *word != NULL; word++)
    if (gs_amount_parse (*word, &number, NULL) && number.numerator > 0)
      {
        numbers->count++;
        numbers->n_round += gs_amount_divide (number, cell_size).denominator == 1;
        if (gs_amount_compare (number, numbers->greatest) > 0)
          numbers->greatest = number;
      }
}

/* Whether it ends in a number, and not in a unit or in the count of "60 ft x 6". */
static gboolean
lacks_unit (const char *field)
{
  return *field != '\0' && g_ascii_isdigit (field[strlen (field) - 1])
         && strpbrk (field, "x*×") == NULL;
}

static Numbers
gather_numbers (const GsListShape *shape, guint column, GsAmount cell_size)
{
  Numbers numbers = { .greatest = GS_WHOLE (0) };

  for (guint row = shape->first_row; row < shape->sample->len; row++)
    {
      const char *field = gs_sample_get (shape->sample, row, column);

      if (lacks_unit (field))
        add_numbers (&numbers, field, cell_size);
    }
  return numbers;
}

/* In cells. */
static double
get_usual_value (const GsSetting *field, const GsScenario *scenario)
{
  if (g_str_equal (field->key, "speed"))
    return gs_amount_to_double (gs_mover_get_points_at (scenario->mover, 0));
  return g_str_equal (field->key, "range") ? USUAL_RANGE : 1;
}

/* Whether, as a length, @number is nearer by ratio to what is usual than it is as cells. */
static gboolean
is_likely_length (GsAmount number, const GsSetting *field, const GsScenario *scenario)
{
  const double ratio = gs_amount_to_double (number) / get_usual_value (field, scenario);

  return ratio * ratio > gs_amount_to_double (scenario->map->cell_size);
}

static void
warn_of_reading (GsSheet *sheet, const char *title, GsAmount number, gboolean is_length)
{
  const GsMap *map = sheet->map;
  g_autofree char *given = gs_amount_to_input (number);
  g_autofree char *length = gs_length_to_display (
      is_length ? number : gs_amount_multiply (number, map->cell_size), map->unit);

  /* Translators: a column's heading, a number, a length, the heading again, and a unit. */
  gs_opened_map_warn (sheet->opened,
                      _ ("“%s” has no unit, and %s was taken for %s. If that is wrong, head the "
                         "column “%s (%s)”."),
                      title, given, length, title, is_length ? "cells" : map->unit);
}

const char *
gs_list_choose_unit (GsSheet *sheet, const GsListShape *shape, GsRole role, gboolean pasted)
{
  g_return_val_if_fail (sheet != NULL && shape != NULL, NULL);

  const GsSetting *field = gs_role_get_field (role);
  const guint column = sheet->reading->columns[role];
  const GsMap *map = sheet->map;

  if (field == NULL || !gs_place_field_is_length (field) || column == 0
      || sheet->reading->is_export)
    return NULL;

  const char *headed = gs_heading_get_unit (gs_list_get_heading (shape, column));
  const Numbers numbers = gather_numbers (shape, column, map->cell_size);

  if (headed != NULL || gs_amount_compare (map->cell_size, GS_WHOLE (1)) <= 0 || numbers.count == 0)
    return headed;

  /* 25, 30 and 32 are feet, and 4, 5 and 6 are cells. */
  const gboolean are_round = 2 * numbers.n_round > numbers.count;
  const gboolean is_large = is_likely_length (numbers.greatest, field, sheet->opened->scenario);
  const gboolean is_length =
      are_round && is_large && (pasted || !g_str_equal (field->key, "altitude"));

  if (pasted && is_length)
    return g_intern_string (map->unit);
  if (are_round || (is_large && g_str_equal (field->key, "speed")))
    warn_of_reading (sheet, sheet->reading->titles->pdata[column - 1], numbers.greatest, is_length);
  return is_length ? g_intern_string (map->unit) : NULL;
}
