#include "config.h"

#include "core/base/unit.h"

#include "core/base/amount-text.h"
#include "core/base/error.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_LENGTH 1000000000

static const char *const symbols[] = { "mm", "cm", "m", "km", "in", "ft", "yd", "mi", "pc", NULL };

/* In the order of the symbols. */
static const struct
{
  double tenths_of_mm;
  const char *spellings;
} units[] = {
  { 10, " mm " },
  { 100, " cm " },
  { 1e4, " m metre metres meter meters " },
  { 1e7, " km " },
  { 254, " in inch inches \" " },
  { 3048, " ft ft. foot feet ' " },
  { 9144, " yd yard yards " },
  { 16093440, " mi mile miles " },
  { 3.0856775814913673e20, " pc parsec parsecs " },
};

const char *const *
gs_unit_list (void)
{
  return symbols;
}

static int
find_unit (const char *word)
{
  g_autofree char *spaced = g_strconcat (" ", word, " ", NULL);

  for (int i = 0; symbols[i] != NULL && strchr (word, ' ') == NULL; i++)
    if (strstr (units[i].spellings, spaced) != NULL)
      return i;
  return -1;
}

gboolean
gs_unit_is_known (const char *unit)
{
  return g_strv_contains (symbols, unit);
}

gboolean
gs_unit_convert (GsAmount length, const char *from, const char *to, GsAmount *converted)
{
  if (g_str_equal (from, to))
    {
      *converted = length;
      return TRUE;
    }

  const int source = find_unit (from);
  const int target = find_unit (to);

  if (source < 0 || target < 0)
    return FALSE;

  GsAmount ratio =
      gs_amount_new ((GsWide) units[source].tenths_of_mm, (GsWide) units[target].tenths_of_mm);

  /* The parsec is defined through pi. */
  ratio.is_rounded = g_str_equal (symbols[source], "pc") || g_str_equal (symbols[target], "pc");
  *converted = gs_amount_multiply (length, ratio);
  return TRUE;
}

gboolean
gs_length_parse (const char *text, GsAmount *length, char **unit, GError **error)
{
  g_autofree char *tidy = gs_text_tidy (text);
  const char *word = tidy + strspn (tidy, "0123456789.,/+- ");
  g_autofree char *number = g_strndup (tidy, word - tidy);
  GsAmount amount = GS_WHOLE (0);

  /* A digit straight after one letter is a slip such as "1e3" or "2x5", not a unit. */
  if (word == tidy || (*word != '\0' && g_ascii_isdigit (word[1 + (word[1] == '-')])))
    return gs_amount_parse (tidy, &amount, error);
  if (!gs_amount_parse (number, &amount, error))
    return FALSE;
  if (amount.numerator <= 0)
    return gs_fail (error, GS_ERROR_VALUE, _ ("Must be above 0"));
  if (gs_amount_ceil (amount) > MAX_LENGTH)
    return gs_fail (error, GS_ERROR_LIMIT, _ ("Must be at most 1,000,000,000"));

  const int known = find_unit (word);

  *length = amount;
  *unit = g_strdup (known >= 0 ? symbols[known] : word);
  return TRUE;
}

char *
gs_length_to_display (GsAmount length, const char *unit)
{
  g_autofree char *number = gs_measure_to_display (length);

  return g_strconcat (number, *unit != '\0' ? " " : "", unit, NULL);
}
