#include "io/spreadsheet/csv.h"

#include "core/base/amount-text.h"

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

/* Notes which separators a line has outside quotes, and returns the next line. */
static const char *
survey_line (const char *line, gboolean found[N_SEPARATORS])
{
  gboolean is_quoted = FALSE;
  const char *c = line;

  for (; *c != '\0' && *c != '\n'; c++)
    {
      const char *separator = strchr (SEPARATORS, *c);

      is_quoted ^= *c == '"';
      if (separator != NULL && !is_quoted && (*c != '\t' || !is_stray_tab (line, c)))
        found[separator - SEPARATORS] = TRUE;
    }
  return c + (*c == '\n');
}

/* 0 if there is none. */
static char
guess_separator (const char *text)
{
  int lines[N_SEPARATORS] = { 0 };
  int most = 0;
  const char *rest = text;

  for (int i = 0; i < SAMPLE_LINES && *rest != '\0'; i++)
    {
      gboolean found[N_SEPARATORS] = { FALSE };

      rest = survey_line (rest, found);
      for (gsize j = 0; j < N_SEPARATORS; j++)
        {
          /* The first line may be a title, so its punctuation counts for less. */
          lines[j] += found[j] * (i == 0 ? 1 : 2);
          most = MAX (most, lines[j]);
        }
    }
  for (gsize j = 0; j < N_SEPARATORS; j++)
    if (2 * lines[j] > most)
      return SEPARATORS[j];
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
  int n_rows = 0;
  gboolean is_drawn = FALSE;

  for (int i = 0; i < SAMPLE_LINES && *text != '\0'; i++)
    {
      const gsize length = strcspn (text, "\n");
      g_autofree char *line = g_strstrip (g_strndup (text, length));

      text += length + (text[length] == '\n');
      if (is_rule (line))
        is_drawn = TRUE;
      else if (strchr (line, '|') != NULL)
        {
          if (*line != '|' || !g_str_has_suffix (line, "|"))
            return FALSE;
          is_drawn |= line[1] == ' ';
          n_rows++;
        }
    }
  return n_rows > 0 && is_drawn;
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
  cursor->is_at_row_start = TRUE;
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
  if (!cursor->is_in_row)
    return FALSE;

  g_string_truncate (field, 0);
  if (cursor->is_fenced || cursor->separator == ' ')
    cursor->next += strspn (cursor->next, " ");
  cursor->next += cursor->is_fenced && cursor->is_at_row_start && *cursor->next == '|';
  cursor->is_at_row_start = FALSE;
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
