#include "config.h"

#include "core/base/words.h"

#include "core/base/amount-text.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_SHOWN_CHARS 500

const char *
gs_name_shorten (const char *name)
{
  const char *end = name;

  for (int i = 0; i < MAX_SHOWN_CHARS && *end != '\0'; i++)
    end = g_utf8_next_char (end);
  if (*end == '\0')
    return name;

  g_autofree char *shown = g_strdup_printf ("%.*s…", (int) (end - name), name);

  return g_intern_string (shown);
}

static const char *
translate_name (const char *name)
{
  return *name != '\0' ? g_dpgettext2 (NULL, "name", name) : name;
}

static const char *
translate_parts (const char *name)
{
  g_auto (GStrv) parts = g_strsplit (name, GS_NAME_JOINER, -1);
  g_autoptr (GString) shown = g_string_new (NULL);

  for (char **part = parts; *part != NULL; part++)
    {
      const char *up = strstr (*part, " " GS_NAME_UP);
      const char *levels = up != NULL ? up : strstr (*part, " " GS_NAME_DOWN);
      g_autofree char *words =
          levels != NULL ? g_strndup (*part, levels - *part) : g_strdup (*part);

      g_string_append_printf (shown, "%s%s%s", part > parts ? GS_NAME_JOINER : "",
                              translate_name (words), levels != NULL ? levels : "");
    }
  return g_str_equal (shown->str, name) ? name : g_intern_string (shown->str);
}

static const char *
translate_open_door (const char *name)
{
  g_autofree char *door = g_strndup (name, strlen (name) - strlen (GS_NAME_OPEN));
  /* Translators: a kind of door. */
  g_autofree char *shown = g_strdup_printf (_ ("%s (open)"), translate_name (door));

  return g_str_equal (shown, name) ? name : g_intern_string (shown);
}

const char *
gs_name_to_display (const char *name)
{
  name = gs_name_shorten (name);
  if (g_str_has_suffix (name, GS_NAME_OPEN))
    return translate_open_door (name);
  return strstr (name, GS_NAME_JOINER) != NULL || strstr (name, GS_NAME_UP) != NULL
                 || strstr (name, GS_NAME_DOWN) != NULL
             ? translate_parts (name)
             : translate_name (name);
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

gboolean
gs_name_is_meant (const char *stored, const char *typed)
{
  return gs_name_matches (stored, typed) || gs_name_matches (gs_name_to_display (stored), typed);
}

gboolean
gs_name_resembles (const char *a, const char *b)
{
  const gsize length = MIN (strlen (a), strlen (b));
  const char *rest = a[length] != '\0' ? a + length : b + length;

  return gs_name_matches (a, b)
         || (length > 2 && g_ascii_strcasecmp (rest, "s") == 0
             && g_ascii_strncasecmp (a, b, length) == 0);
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
  if (g_str_equal (word, "Stride"))
    /* Translators: Pathfinder's action of moving. */
    return g_strdup (ngettext ("Stride", "Strides", n));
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
  static const char *const known[] = { "turn", "day", "jump", "Stride" };

  for (gsize i = 0; i < G_N_ELEMENTS (known); i++)
    {
      g_autofree char *shown = gs_turn_word_to_input (known[i]);

      if (g_str_equal (shown, text))
        return known[i];
    }
  return text;
}

char *
gs_turn_word_to_display (const char *word)
{
  return inflect_turn_word (word, 1);
}

static char *
title_turn_word (const char *word, gulong count)
{
  g_autofree char *noun = inflect_turn_word (word, count);
  GString *title = g_string_new (NULL);

  if (*noun != '\0')
    g_string_append (g_string_append_unichar (title, g_unichar_totitle (g_utf8_get_char (noun))),
                     g_utf8_next_char (noun));
  return g_string_free (title, FALSE);
}

char *
gs_turn_word_to_title (const char *word)
{
  return title_turn_word (word, 1);
}

char *
gs_turn_word_to_plural_title (const char *word)
{
  return title_turn_word (word, 2);
}

char *
gs_points_to_display (GsAmount points)
{
  g_autofree char *figure = gs_amount_to_display (points);

  /* Translators: MP is short for movement points. */
  return g_strdup_printf (_ ("%s MP"), figure);
}
