#include "io/import/text-mapper/line.h"

#include "io/base/lines.h"
#include "io/import/traveller/space.h"

#include <string.h>

#define BLANKS " \t"
#define DIGITS "0123456789"
#define LOWER_CASE "abcdefghijklmnopqrstuvwxyz"
#define FAR_AWAY G_GINT64_CONSTANT (1000000000000) /* past the limit, yet safe to add to */

/* Reads two digits with an optional minus, or with @is_dotted two or more. NULL if there are not.
 */
static char *
read_part (char *text, gboolean is_dotted, gint64 *number)
{
  const gboolean is_negative = *text == '-';
  char *digits = text + is_negative;
  char *end = digits;

  for (*number = 0; g_ascii_isdigit (*end) && (is_dotted || end - digits < 2); end++)
    *number = MIN (*number * 10 + (*end - '0'), FAR_AWAY);
  if (is_negative)
    *number = -*number;
  return end - digits >= 2 ? end : NULL;
}

/* Returns what follows the coordinate, or NULL. */
static char *
read_coordinate (char *text, GsMapperLine *line)
{
  const char *digits = text + (*text == '-');
  const gboolean is_dotted = digits[strspn (digits, DIGITS)] == '.';
  char *rest = read_part (text, is_dotted, &line->cell.column);

  if (rest != NULL)
    rest = read_part (rest + is_dotted, is_dotted, &line->cell.row);
  if (rest != NULL && (is_dotted ? *rest == '.' : g_ascii_isdigit (*rest)))
    rest = read_part (rest + is_dotted, is_dotted, &line->level);
  return rest;
}

static char *
skip_word (char *text)
{
  text += strcspn (text, BLANKS);
  return text + strspn (text, BLANKS);
}

static gboolean
starts_with_word (const char *text, const char *word)
{
  return g_str_has_prefix (text, word) && gs_is_blank (text[strlen (word)]);
}

/* A lone A or R after the profile and the bases, among which R is a research station. */
static char
read_zone (char *profile)
{
  char *word = skip_word (profile);

  while (*word != '\0' && strspn (word, GS_BASE_LETTERS) == strcspn (word, BLANKS))
    word = skip_word (word);
  for (; *word != '\0'; word = skip_word (word))
    if (strcspn (word, BLANKS) == 1 && (*word == 'A' || *word == 'R'))
      return *word;
  return '\0';
}

static gboolean
read_world (char *text, GsMapperLine *line)
{
  for (char *word = skip_word (text); *word != '\0'; word = skip_word (word))
    if (strspn (word, DIGITS) == 4 && gs_is_blank (word[4])
        && gs_is_world_profile (skip_word (word)))
      {
        line->level = 0;
        line->profile = skip_word (word);
        line->zone = read_zone (line->profile);
        read_coordinate (word, line);
        word[-1] = '\0';
        g_strstrip (text);
        return TRUE;
      }
  return FALSE;
}

static gboolean
read_colour (char *text, GsMapperLine *line)
{
  const char *fill = strstr (text, "fill=\"#");

  if (fill == NULL)
    return FALSE;

  const char *digits = fill + strlen ("fill=\"#");
  const gsize length = strspn (digits, DIGITS "abcdefABCDEF");

  if (length != 3 && length != 6)
    return FALSE;
  for (gsize i = 0; i < 6; i++)
    line->colour = line->colour << 4 | (guint32) g_ascii_xdigit_value (digits[i * length / 6]);
  text[strcspn (text, BLANKS)] = '\0';
  line->words = text;
  return TRUE;
}

static gboolean
is_appearance (const char *text, const char *second_word)
{
  static const char *const first_words[] = { "text", "glow", "label", "license", "other", "url" };
  static const char *const second_words[] = { "attributes", "path", "xml", "lib" };

  for (gsize i = 0; i < G_N_ELEMENTS (first_words); i++)
    if (starts_with_word (text, first_words[i]))
      return TRUE;
  for (gsize i = 0; i < G_N_ELEMENTS (second_words); i++)
    if (starts_with_word (second_word, second_words[i]))
      return TRUE;
  return *text == '<';
}

static GsMapperLineKind
read_kind (char *text, GsMapperLine *line)
{
  char *rest = read_coordinate (text, line);
  const char first = text[strspn (text, BLANKS)];

  line->words = skip_word (text);
  line->points = rest;
  if (rest != NULL && gs_is_blank (*rest))
    return GS_MAPPER_LINE_CELL;
  if (rest != NULL && *rest == '-' && g_ascii_isalpha (*line->words))
    return GS_MAPPER_LINE_PATH;
  if (first == '\0' || first == '#')
    return GS_MAPPER_LINE_BLANK;
  if (starts_with_word (text, "include"))
    return GS_MAPPER_LINE_INCLUDE;
  if (starts_with_word (text, "option"))
    return GS_MAPPER_LINE_OPTION;
  if (starts_with_word (line->words, "attributes") && read_colour (text, line))
    return GS_MAPPER_LINE_COLOUR;
  if (is_appearance (text, line->words))
    return GS_MAPPER_LINE_APPEARANCE;
  line->words = text;
  return read_world (text, line) ? GS_MAPPER_LINE_WORLD : GS_MAPPER_LINE_OTHER;
}

GsMapperLine
gs_mapper_line_read (char *text)
{
  GsMapperLine line = { 0 };

  line.kind = read_kind (text, &line);
  return line;
}

gboolean
gs_mapper_line_next_point (GsMapperLine *self)
{
  g_return_val_if_fail (self != NULL && self->points != NULL, FALSE);

  if (gs_is_blank (*self->points))
    return FALSE;
  self->points = *self->points == '-' ? read_coordinate (self->points + 1, self) : NULL;
  return self->points != NULL;
}

static void
straighten_quotes (char *text)
{
  char *out = text;

  for (const char *in = text; *in != '\0'; in++)
    if (*in == *"“" && (g_str_has_prefix (in, "“") || g_str_has_prefix (in, "”")))
      {
        *out++ = '"';
        in += strlen ("“") - 1;
      }
    else
      *out++ = *in;
  *out = '\0';
}

/* Skips what may follow a quoted text: a font size, and then calls such as rotate(30). */
static char *
skip_text_settings (char *text, gboolean *has_calls)
{
  text += strspn (text, BLANKS);
  text += strspn (text, DIGITS);
  for (*has_calls = FALSE;; *has_calls = TRUE)
    {
      char *name = text + strspn (text, BLANKS);
      char *bracket = name + strspn (name, LOWER_CASE "XY");

      if (bracket == name || *bracket != '(')
        return text;
      bracket += 1 + strspn (bracket + 1, DIGITS BLANKS "+-.,");
      if (*bracket != ')')
        return text;
      text = bracket + 1;
    }
}

/* The start of the key in key="text", or @quote itself where there is none. */
static char *
find_key (const char *start, char *quote)
{
  if (quote == start || quote[-1] != '=')
    return quote;

  char *key = quote - 1;

  while (key > start && g_ascii_islower (key[-1]))
    key--;
  return key < quote - 1 ? key : quote;
}

char *
gs_mapper_line_take_label (GsMapperLine *self)
{
  char *label = NULL;
  char *rest = self->words;
  char *opening;
  char *closing;

  straighten_quotes (rest);
  while ((opening = strchr (rest, '"')) != NULL && (closing = strchr (opening + 1, '"')) != NULL)
    {
      char *key = find_key (rest, opening);
      gboolean has_calls;

      rest = skip_text_settings (closing + 1, &has_calls);
      if (key == opening ? label == NULL && !has_calls : g_str_has_prefix (key, "name="))
        {
          g_free (label);
          label = g_strstrip (g_strndup (opening + 1, (gsize) (closing - opening - 1)));
        }
      while (key < rest)
        *key++ = ' ';
    }
  g_strstrip (self->words);
  return label;
}
