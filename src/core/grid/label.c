#include "core/grid/label.h"

#include <string.h>

#define N_LETTERS 26
#define MAX_REPEATS 12 /* past this, nobody can count the letters */
#define HUGE_NUMBER G_GINT64_CONSTANT (1000000000000)

static char
letter_of (gint64 number)
{
  return (char) ('A' + (number - 1) % N_LETTERS);
}

static gboolean
has_letters (GsLabels style, gint64 number)
{
  return number >= 1
         && (style != GS_LABELS_LETTERS_REPEATED || (number - 1) / N_LETTERS < MAX_REPEATS);
}

char *
gs_label_format_part (GsLabels style, gboolean is_first, gint64 number)
{
  GString *text = g_string_new (NULL);

  if (style == GS_LABELS_XXYY)
    g_string_append_printf (text, "%s%02" G_GINT64_FORMAT, number < 0 ? "-" : "", ABS (number));
  else if (!is_first || !has_letters (style, number))
    g_string_append_printf (text, "%" G_GINT64_FORMAT, number);
  else if (style == GS_LABELS_LETTERS_REPEATED)
    for (gint64 rest = number; rest > 0; rest -= N_LETTERS)
      g_string_append_c (text, letter_of (number));
  else
    for (gint64 rest = number; rest > 0; rest = (rest - 1) / N_LETTERS)
      g_string_prepend_c (text, letter_of (rest));
  return g_string_free (text, FALSE);
}

char *
gs_label_format (GsLabels style, gint64 first, gint64 second)
{
  g_autofree char *head = gs_label_format_part (style, TRUE, first);
  g_autofree char *tail = gs_label_format_part (style, FALSE, second);

  if (style != GS_LABELS_XXYY)
    return g_strjoin (has_letters (style, first) ? "" : ",", head, tail, NULL);
  return g_strjoin (MIN (first, second) < 0 || MAX (first, second) > 99 ? "." : "", head, tail,
                    NULL);
}

/* Reads a minus sign, if any, and @width digits; or all the digits when @width is 0. */
static gboolean
scan_number (const char **text, gsize width, gint64 *number)
{
  const gboolean is_negative = **text == '-';
  const char *digits = *text + is_negative;
  const gsize available = strspn (digits, "0123456789");
  const gsize count = width > 0 ? width : available;

  if (count == 0 || count > available)
    return FALSE;

  *number = 0;
  for (gsize i = 0; i < count; i++)
    *number = MIN (*number * 10 + (digits[i] - '0'), HUGE_NUMBER);
  *number *= is_negative ? -1 : 1;
  *text = digits + count;
  return TRUE;
}

static gboolean
scan_letters (GsLabels style, const char **text, gint64 *number)
{
  const char *start = *text;

  for (*number = 0; g_ascii_isalpha (**text); (*text)++)
    {
      const int letter = g_ascii_toupper (**text) - 'A' + 1;

      if (style == GS_LABELS_LETTERS)
        *number = MIN (*number * N_LETTERS + letter, HUGE_NUMBER);
      else if (g_ascii_toupper (**text) == g_ascii_toupper (*start))
        *number += *text == start ? letter : N_LETTERS;
      else
        return FALSE;
    }
  return *text > start;
}

gboolean
gs_label_parse (GsLabels style, const char *text, gint64 *first, gint64 *second)
{
  gsize width = 0;

  if (style != GS_LABELS_XXYY)
    {
      if (!scan_letters (style, &text, first))
        return FALSE;
      text += strspn (text, " ");
    }
  else if (strchr (text, '.') != NULL)
    {
      if (!scan_number (&text, 0, first) || *text != '.')
        return FALSE;
      text++;
    }
  else
    {
      width = 2;
      if (!scan_number (&text, width, first))
        return FALSE;
    }
  return scan_number (&text, width, second) && *text == '\0';
}
