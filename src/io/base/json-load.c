#include "config.h"

#include "io/base/json-load.h"

#include "core/base/error.h"
#include "io/base/text-decode.h"

#include <glib/gi18n.h>
#include <string.h>

#define SAMPLE_CHARACTERS 12
#define KEY_CHARACTERS 40
#define LOAD_FLAGS (JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL | JSON_REJECT_DUPLICATES)

static gboolean
is_in_word (char c)
{
  return g_ascii_isalnum (c) || c == '-' || c == '+' || c == '.' || (guchar) c >= 0x80;
}

const char *
gs_json_skip_token (const char *text)
{
  const char *end = text + 1;

  if (*text != '"')
    {
      while (is_in_word (*text) && is_in_word (*end))
        end++;
      return end;
    }
  for (end += strcspn (end, "\"\\"); *end == '\\'; end += strcspn (end, "\"\\"))
    end += end[1] != '\0' ? 2 : 1;
  return end + (*end != '\0');
}

gboolean
gs_json_check_limits (const char *text, GError **error)
{
  gsize n_values = 1;
  gssize depth = 0;
  gboolean has_just_opened = FALSE;

  g_return_val_if_fail (text != NULL, FALSE);

  for (const char *token = text; *token != '\0'; token = gs_json_skip_token (token))
    {
      const gboolean opens = *token == '[' || *token == '{';
      const gboolean closes = *token == ']' || *token == '}';

      if (g_ascii_isspace (*token))
        continue;
      n_values += *token == ',' || (has_just_opened && !closes);
      depth += opens - closes;
      has_just_opened = opens;

      if (n_values > GS_MAX_JSON_VALUES)
        gs_fail (error, GS_ERROR_LIMIT,
                 _ ("The file is past the limit of 256 MB once it is unpacked"));
      else if (depth > GS_MAX_NESTING)
        gs_fail (error, GS_ERROR_LIMIT, _ ("The file is nested past the limit of 64 deep"));
      else
        continue;
      return gs_blame_line (error, gs_text_find_line (text, token));
    }
  return TRUE;
}

/* Jansson's own words are in English only, and its position is the end of what it refused. */
static gboolean
explain_failure (const char *text, const json_error_t *failure, GError **error)
{
  const char *token = text, *refused_end = text + failure->position;

  if (json_error_code (failure) == json_error_premature_end_of_input)
    return gs_fail (error, GS_ERROR_FORMAT, _ ("The file ends too early: it was cut short"))
           || gs_blame_line (error, gs_text_find_line (text, refused_end));
  while (*token != '\0' && gs_json_skip_token (token) < refused_end)
    token = gs_json_skip_token (token);

  if (json_error_code (failure) == json_error_duplicate_key)
    {
      const glong length = g_utf8_strlen (token, gs_json_skip_token (token) - token);
      g_autofree char *key = g_utf8_substring (token, 1, MIN (length - 1, KEY_CHARACTERS));

      gs_fail (error, GS_ERROR_FORMAT, _ ("“%s” is given twice. Join the two, or remove one."),
               key);
    }
  else
    {
      const glong n_left = g_utf8_strlen (token, (gssize) strcspn (token, "\n"));
      g_autofree char *sample = g_utf8_substring (token, 0, MIN (n_left, SAMPLE_CHARACTERS));

      gs_fail (error, GS_ERROR_FORMAT, _ ("This is not valid JSON at “%s”"), sample);
    }
  return gs_blame_line (error, gs_text_find_line (text, token));
}

json_t *
gs_json_load_text (const char *text, GError **error)
{
  g_return_val_if_fail (text != NULL, NULL);

  if (!gs_json_check_limits (text, error))
    return NULL;

  json_error_t failure = { 0 };
  json_t *top = json_loads (text, LOAD_FLAGS, &failure);

  if (top == NULL)
    explain_failure (text, &failure, error);
  return top;
}
