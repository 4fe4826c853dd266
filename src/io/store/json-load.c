/* JSON-GLib recurses without a limit, takes more than JSON and aborts on a broken \u pair, so the
 * text is first walked here, without allocating.
 */
#include "config.h"

#include "io/store/json-load.h"

#include "core/error.h"
#include "io/store/text-decode.h"

#include <glib/gi18n.h>
#include <string.h>

#define DIGITS "0123456789"
#define ESCAPE_LENGTH 6 /* of \u20ac */

typedef struct
{
  const char *next;
  char closers[GS_MAX_NESTING]; /* the bracket that each open array and object waits for */
  int depth;
  gsize n_values;
} Walk;

static gboolean
fail_syntax (const Walk *walk, GError **error)
{
  if (*walk->next == '\0')
    return gs_fail (error, GS_ERROR_FORMAT, _ ("The file ends too early: it was cut short"));

  g_autofree char *ahead = g_strndup (walk->next, strcspn (walk->next, "\n"));
  g_autofree char *sample = g_utf8_substring (ahead, 0, MIN (g_utf8_strlen (ahead, -1), 12));

  return gs_fail (error, GS_ERROR_FORMAT, _ ("This is not valid JSON at “%s”"), sample);
}

static void
skip_space (Walk *walk)
{
  while (*walk->next == ' ' || *walk->next == '\n' || *walk->next == '\t' || *walk->next == '\r')
    walk->next++;
}

static gboolean
take (Walk *walk, char c)
{
  if (*walk->next != c)
    return FALSE;
  walk->next++;
  return TRUE;
}

static gboolean
take_word (Walk *walk, const char *word)
{
  if (strncmp (walk->next, word, strlen (word)) != 0)
    return FALSE;
  walk->next += strlen (word);
  return TRUE;
}

static gboolean
take_digits (Walk *walk)
{
  const gsize count = strspn (walk->next, DIGITS);

  walk->next += count;
  return count > 0;
}

static gboolean
take_number (Walk *walk)
{
  take (walk, '-');
  if ((!take (walk, '0') && !take_digits (walk)) || (take (walk, '.') && !take_digits (walk)))
    return FALSE;
  if (!take (walk, 'e') && !take (walk, 'E'))
    return TRUE;
  if (!take (walk, '+'))
    take (walk, '-');
  return take_digits (walk);
}

/* The value of the \u escape at @text, or 0. */
static int
read_code_unit (const char *text)
{
  int unit = 0;

  if (text[0] != '\\' || text[1] != 'u')
    return 0;
  for (int i = 2; i < ESCAPE_LENGTH; i++)
    {
      if (!g_ascii_isxdigit (text[i]))
        return 0;
      unit = unit * 16 + g_ascii_xdigit_value (text[i]);
    }
  return unit;
}

static gboolean
take_escape (Walk *walk)
{
  const int unit = read_code_unit (walk->next);
  const int half = unit & 0xfc00;

  if (walk->next[1] != '\0' && strchr ("\"\\/bfnrt", walk->next[1]) != NULL)
    walk->next += 2;
  else if (half == 0xd800 && (read_code_unit (walk->next + ESCAPE_LENGTH) & 0xfc00) == 0xdc00)
    walk->next += ESCAPE_LENGTH + ESCAPE_LENGTH;
  else if (unit != 0 && half != 0xd800 && half != 0xdc00)
    walk->next += ESCAPE_LENGTH;
  else
    return FALSE;
  return TRUE;
}

static gboolean
take_string (Walk *walk)
{
  if (!take (walk, '"'))
    return FALSE;
  for (;;)
    {
      walk->next += strcspn (walk->next, "\"\\\n");
      if (*walk->next != '\\')
        return take (walk, '"');
      if (!take_escape (walk))
        return FALSE;
    }
}

static gboolean
take_scalar (Walk *walk)
{
  if (*walk->next == '"')
    return take_string (walk);
  if (g_ascii_isalpha (*walk->next))
    return take_word (walk, "true") || take_word (walk, "false") || take_word (walk, "null");
  return take_number (walk);
}

/* Inside an object, the name and colon that come before a value. */
static gboolean
take_key (Walk *walk)
{
  if (walk->depth == 0 || walk->closers[walk->depth - 1] != '}')
    return TRUE;
  if (!take_string (walk))
    return FALSE;
  skip_space (walk);
  if (!take (walk, ':'))
    return FALSE;
  skip_space (walk);
  return TRUE;
}

/* Returns whether there were any. */
static gboolean
take_closers (Walk *walk)
{
  const int depth = walk->depth;

  for (skip_space (walk); walk->depth > 0 && take (walk, walk->closers[walk->depth - 1]);
       skip_space (walk))
    walk->depth--;
  return walk->depth < depth;
}

static gboolean
check_text (Walk *walk, GError **error)
{
  for (;;)
    {
      skip_space (walk);
      if (!take_key (walk))
        return fail_syntax (walk, error);
      if (++walk->n_values > GS_MAX_JSON_VALUES)
        return gs_fail (error, GS_ERROR_LIMIT,
                        _ ("The file is past the limit of 256 MB once it is unpacked"));

      const gboolean opens = *walk->next == '[' || *walk->next == '{';

      if (opens && walk->depth == GS_MAX_NESTING)
        return gs_fail (error, GS_ERROR_LIMIT, _ ("The file is nested past the limit of 64 deep"));
      if (opens)
        walk->closers[walk->depth++] = *walk->next++ == '[' ? ']' : '}';
      else if (!take_scalar (walk))
        return fail_syntax (walk, error);

      if (!take_closers (walk) && opens)
        continue;
      if (walk->depth == 0 || !take (walk, ','))
        return (walk->depth == 0 && *walk->next == '\0') || fail_syntax (walk, error);
    }
}

gboolean
gs_json_check (const char *text, GError **error)
{
  Walk walk = { text };

  return check_text (&walk, error) || gs_blame_line (error, gs_text_find_line (text, walk.next));
}

JsonNode *
gs_json_load_text (const char *text, GError **error)
{
  g_autoptr (JsonParser) parser = json_parser_new ();
  g_autoptr (GError) failure = NULL;

  if (!gs_json_check (text, error))
    return NULL;
  if (!json_parser_load_from_data (parser, text, -1, &failure))
    {
      gs_fail (error, GS_ERROR_FORMAT, "%s", failure->message);
      return NULL;
    }
  return json_node_ref (json_parser_get_root (parser));
}

JsonNode *
gs_json_load (GBytes *bytes, GError **error)
{
  g_autoptr (GString) text = gs_text_decode (bytes, error);

  return text != NULL ? gs_json_load_text (text->str, error) : NULL;
}
