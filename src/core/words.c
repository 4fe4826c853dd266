#include "config.h"

#include "core/words.h"

#include "core/amount-text.h"

#include <glib/gi18n.h>
#include <string.h>

const char *
gs_name_to_display (const char *name)
{
  return *name != '\0' ? g_dpgettext2 (NULL, "name", name) : name;
}

gboolean
gs_name_matches (const char *a, const char *b)
{
  if (g_str_is_ascii (a) && g_str_is_ascii (b))
    return g_ascii_strcasecmp (a, b) == 0;

  g_autofree char *folded_a = g_utf8_casefold (a, -1);
  g_autofree char *folded_b = g_utf8_casefold (b, -1);
  g_autofree char *normal_a = g_utf8_normalize (folded_a, -1, G_NORMALIZE_DEFAULT);
  g_autofree char *normal_b = g_utf8_normalize (folded_b, -1, G_NORMALIZE_DEFAULT);

  return g_strcmp0 (normal_a, normal_b) == 0;
}

gulong
gs_amount_to_plural (GsAmount amount)
{
  /* Plural rules look at no more than the last six digits. */
  const GsWide whole = ABS (amount.numerator);

  if (amount.denominator != 1)
    return 2;
  return (gulong) (whole < 1000000 ? whole : whole % 1000000 + 1000000);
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

static char *
inflect_turn_word (const char *word, gulong n)
{
  const char *slash = strchr (word, '/');

  if (slash != NULL)
    return g_strstrip (n == 1 ? g_strndup (word, slash - word) : g_strdup (slash + 1));
  if (g_str_equal (word, "turn"))
    return g_strdup (ngettext ("turn", "turns", n));
  if (g_str_equal (word, "day"))
    return g_strdup (ngettext ("day", "days", n));
  if (g_str_equal (word, "jump"))
    return g_strdup (ngettext ("jump", "jumps", n));
  if (n == 1)
    return g_strdup (word);
  if (g_regex_match_simple ("(s|x|ch|sh)$", word, 0, 0))
    /* Translators: the plural of the user's own word for a turn, where it ends in s, x, ch or sh.
     * Use a bare %s if your language has no regular plural. */
    return g_strdup_printf (C_ ("plural", "%ses"), word);
  /* Translators: the plural of the user's own word for a turn. Use a bare %s if your language has
   * no regular plural. */
  return g_strdup_printf (C_ ("plural", "%ss"), word);
}

char *
gs_turns_to_display (const char *word, GsWide count)
{
  g_autofree char *figure = gs_count_to_display (count);
  g_autofree char *noun = inflect_turn_word (word, gs_amount_to_plural (GS_WHOLE (count)));

  return g_strconcat (figure, " ", noun, NULL);
}

char *
gs_turn_word_to_input (const char *word)
{
  return strchr (word, '/') != NULL ? g_strdup (word) : inflect_turn_word (word, 1);
}

const char *
gs_turn_word_from_input (const char *text)
{
  static const char *const known[] = { "turn", "day", "jump" };

  for (gsize i = 0; i < G_N_ELEMENTS (known); i++)
    {
      g_autofree char *shown = gs_turn_word_to_input (known[i]);

      if (g_str_equal (shown, text))
        return known[i];
    }
  return text;
}

char *
gs_turn_word_to_title (const char *word)
{
  g_autofree char *noun = inflect_turn_word (word, 1);
  GString *title = g_string_new (NULL);

  if (*noun != '\0')
    g_string_append (g_string_append_unichar (title, g_unichar_totitle (g_utf8_get_char (noun))),
                     g_utf8_next_char (noun));
  return g_string_free (title, FALSE);
}

char *
gs_points_to_display (GsAmount points)
{
  g_autofree char *figure = gs_amount_to_display (points);

  /* Translators: MP is short for movement points. */
  return g_strdup_printf (_ ("%s MP"), figure);
}
