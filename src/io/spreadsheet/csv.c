#include "io/spreadsheet/csv.h"

#include "core/base/amount-text.h"
#include "io/base/lines.h"

#include <string.h>

/* In order of trust: a comma may also be a decimal mark, so it yields to tabs and semicolons. */
#define SEPARATORS "\t;,|"
#define N_SEPARATORS (sizeof SEPARATORS - 1)
#define DIGITS "0123456789"
#define SAMPLE_LINES 1000
#define EXCEL_HINT "sep="
#define ZERO_WIDTH_SPACE 0x200b
#define BYTE_ORDER_MARK 0xfeff

/* A tab that ends its line, or lies beside another separator, may be no more than white space. */
static gboolean
is_stray_tab (const char *line, const char *tab)
{
  return (tab > line && strchr (";,\t", tab[-1]) != NULL)
         || strchr (";,\n", tab[strspn (tab, " \t")]) != NULL;
}

/* Whether @line has it outside quotes. */
static gboolean
has_separator (const char *line, char separator)
{
  gboolean is_quoted = FALSE;

  for (const char *c = line; *c != '\0'; c++)
    if (*c == '"')
      is_quoted = !is_quoted;
    else if (*c == separator && !is_quoted && (*c != '\t' || !is_stray_tab (line, c)))
      return TRUE;
  return FALSE;
}

/* 0 if there is none. */
static char
guess_separator (const char *text)
{
  g_auto (GsLines) lines = gs_lines_start (text);
  int scores[N_SEPARATORS] = { 0 };
  int most = 0;

  while (lines.number < SAMPLE_LINES && gs_lines_next (&lines))
    for (gsize i = 0; i < N_SEPARATORS; i++)
      {
        /* The first line may be a title, so its punctuation counts for less. */
        if (has_separator (lines.line->str, SEPARATORS[i]))
          scores[i] += lines.number == 1 ? 1 : 2;
        most = MAX (most, scores[i]);
      }
  for (gsize i = 0; i < N_SEPARATORS; i++)
    if (2 * scores[i] > most)
      return SEPARATORS[i];
  return strchr (text, '\t') != NULL ? '\t' : '\0';
}

static gboolean
is_rule (const char *line)
{
  const gsize length = strspn (line, "|+-=: ");

  return (line[length] == '\n' || line[length] == '\0')
         && (memchr (line, '-', length) != NULL || memchr (line, '=', length) != NULL);
}

/* A table as Markdown and databases draw it. Without its spaces, "|1|" is a row of three. */
static gboolean
is_fenced (const char *text)
{
  g_auto (GsLines) lines = gs_lines_start (text);
  gboolean has_row = FALSE, is_drawn = FALSE;

  while (lines.number < SAMPLE_LINES && gs_lines_next (&lines))
    {
      const char *line = g_strstrip (lines.line->str);

      if (is_rule (line))
        is_drawn = TRUE;
      else if (strchr (line, '|') != NULL)
        {
          if (*line != '|' || !g_str_has_suffix (line, "|"))
            return FALSE;
          is_drawn |= line[1] == ' ';
          has_row = TRUE;
        }
    }
  return has_row && is_drawn;
}

GsCsvCursor
gs_csv_start (const char *text)
{
  const char *hint = text + (*text == '"');
  const gsize length = strlen (EXCEL_HINT);

  if (g_ascii_strncasecmp (hint, EXCEL_HINT, length) == 0 && hint[length] != '\0'
      && strchr (SEPARATORS, hint[length]) != NULL)
    {
      const char *end = text + strcspn (text, "\n");

      return (GsCsvCursor){ end + (*end == '\n'), hint[length], 2 };
    }
  if (is_fenced (text))
    return (GsCsvCursor){ text, '|', 1, .is_fenced = TRUE };

  const char separator = guess_separator (text);

  return (GsCsvCursor){ text, separator != '\0' ? separator : ',', 1,
                        .has_no_separator = separator == '\0' };
}

void
gs_csv_skip_to_line (GsCsvCursor *cursor, gsize line)
{
  for (; cursor->line < line && *cursor->next != '\0'; cursor->line++)
    {
      cursor->next += strcspn (cursor->next, "\n");
      cursor->next += *cursor->next == '\n';
    }
}

gboolean
gs_csv_next_row (GsCsvCursor *cursor)
{
  while (cursor->is_fenced && is_rule (cursor->next))
    gs_csv_skip_to_line (cursor, cursor->line + 1);
  cursor->is_in_row = *cursor->next != '\0';
  cursor->row_start = cursor->next;
  return cursor->is_in_row;
}

static gboolean
is_space (const char *character)
{
  if ((guchar) *character < 0x80)
    return g_ascii_isspace (*character);

  const gunichar c = g_utf8_get_char (character);

  return g_unichar_isspace (c) || c == ZERO_WIDTH_SPACE || c == BYTE_ORDER_MARK;
}

void
gs_csv_trim (GString *field)
{
  const char *start = field->str;
  const char *end = field->str + field->len;

  while (start < end && is_space (start))
    start = g_utf8_next_char (start);
  while (start < end && is_space (g_utf8_prev_char (end)))
    end = g_utf8_prev_char (end);
  g_string_truncate (field, end - field->str);
  if (start > field->str)
    g_string_erase (field, 0, start - field->str);
}

/* Whether @line begins as this row does: with a number of as many digits, and the separator. */
static gboolean
is_next_row (const GsCsvCursor *cursor, const char *line)
{
  const gsize n_digits = strspn (cursor->row_start, DIGITS);

  return n_digits >= 2 && strspn (line, DIGITS) == n_digits && line[n_digits] == cursor->separator
         && line[n_digits + 1] != ' ';
}

/* A quote that does not close before the next row takes only the rest of its line with it. */
static void
take_quoted (GsCsvCursor *cursor, GString *field)
{
  const GsCsvCursor opening = *cursor;

  for (cursor->next++; *cursor->next != '\0'; cursor->next++)
    {
      if (*cursor->next == '"' && *++cursor->next != '"')
        {
          const char after = cursor->next[strspn (cursor->next, " ")];

          /* In the middle of a field on a later line, it rather opens another quotation. */
          if (cursor->line > opening.line && strchr (SEPARATORS "\n", after) == NULL
              && cursor->separator != ' ')
            break;
          return;
        }
      if (*cursor->next == '\n' && is_next_row (cursor, cursor->next + 1))
        break;
      cursor->line += *cursor->next == '\n';
      g_string_append_c (field, *cursor->next);
    }
  *cursor = opening;
  cursor->unclosed_line = cursor->line;
  cursor->next += strcspn (cursor->next, "\n");
  g_string_append_len (g_string_truncate (field, 0), opening.next + 1,
                       cursor->next - opening.next - 1);
}

gboolean
gs_csv_next_field (GsCsvCursor *cursor, GString *field)
{
  const gboolean is_first = cursor->next == cursor->row_start;

  g_string_truncate (field, 0);
  if (!cursor->is_in_row)
    return FALSE;

  if (cursor->is_fenced || cursor->separator == ' ')
    cursor->next += strspn (cursor->next, " ");
  cursor->next += cursor->is_fenced && is_first && *cursor->next == '|';
  while (*cursor->next != cursor->separator && *cursor->next != '\n' && is_space (cursor->next))
    cursor->next = g_utf8_next_char (cursor->next);
  if (*cursor->next == '"')
    take_quoted (cursor, field);
  while (*cursor->next != cursor->separator && *cursor->next != '\n' && *cursor->next != '\0')
    g_string_append_c (field, *cursor->next++);
  gs_csv_trim (field);
  if (cursor->folds_digits && *field->str != GS_TEXT_MARK)
    gs_text_fold_digits (field);

  /* A closing bar, or a space at the end of a line, starts no field. */
  if ((cursor->is_fenced || cursor->separator == ' ') && *cursor->next == cursor->separator)
    {
      const char *after = cursor->next + 1 + strspn (cursor->next + 1, " ");

      if (*after == '\n' || *after == '\0')
        cursor->next = after;
    }
  cursor->is_in_row = *cursor->next == cursor->separator;
  cursor->line += *cursor->next == '\n';
  cursor->next += *cursor->next != '\0';
  return TRUE;
}

void
gs_csv_append_field (GString *row, const char *text)
{
  if (strpbrk (text, SEPARATORS "\"\n") == NULL)
    {
      g_string_append (row, text);
      return;
    }

  g_autoptr (GString) quoted = g_string_new (text);

  g_string_replace (quoted, "\"", "\"\"", 0);
  g_string_append_printf (row, "\"%s\"", quoted->str);
}
