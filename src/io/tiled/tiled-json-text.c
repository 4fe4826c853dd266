#include "io/tiled/tiled-json-text.h"

#include "io/base/json-load.h"
#include "io/base/text-decode.h"

#include <string.h>

#define BLANKS " \t\n"

/* The end of the comment or token that @text begins with. */
static const char *
skip_token (const char *text)
{
  if (text[0] == '/' && text[1] == '/')
    return text + strcspn (text, "\n");
  if (text[0] == '/' && text[1] == '*')
    {
      const char *end = strstr (text + 2, "*/");

      return end != NULL ? end + 2 : text + strlen (text);
    }
  return gs_json_skip_token (text);
}

static gboolean
is_comment (const char *token, const char *end)
{
  return *token == '/' && end - token > 1;
}

/* What follows the colon, if the token from @token to @end is the key @quoted_key; or NULL. */
static const char *
find_value (const char *token, const char *end, const char *quoted_key)
{
  if (*token != '"' || strncmp (token, quoted_key, strlen (quoted_key)) != 0)
    return NULL;
  end += strspn (end, BLANKS);
  return *end == ':' ? end + 1 + strspn (end + 1, BLANKS) : NULL;
}

gsize
gs_tiled_json_find_member (const char *text, const char *quoted_key)
{
  gssize depth = 0;

  for (const char *token = text, *end; *token != '\0'; token = end)
    {
      end = skip_token (token);
      if (depth == 0 && *token != '{' && !g_ascii_isspace (*token) && !is_comment (token, end))
        return 0;
      depth += (*token == '{' || *token == '[') - (*token == '}' || *token == ']');
      if (depth == 1 && find_value (token, end, quoted_key) != NULL)
        return gs_text_find_line (text, token);
    }
  return 0;
}

/* Copies the text from @start to @end, or with @only_line_ends just those. Returns their number. */
static gsize
copy_text (GString *out, const char *start, const char *end, gboolean only_line_ends)
{
  gsize n_lines = 0;

  for (const char *c = start; c < end; c++)
    {
      n_lines += *c == '\n';
      if (*c == '\n' || !only_line_ends)
        g_string_append_c (out, *c);
    }
  return n_lines;
}

GString *
gs_tiled_json_lift_data (const char *text, GArray *data)
{
  GString *out = g_string_new (NULL);
  gsize line = 1;

  for (const char *end; *text != '\0'; text = end)
    {
      end = skip_token (text);

      const char *value =
          data->len < GS_MAX_JSON_VALUES ? find_value (text, end, "\"data\"") : NULL;
      GsTiledData entry = { line };

      if (value != NULL)
        {
          g_string_append_printf (out, "\"data\":%u,\"@data\"", data->len);
          entry.length = *value == '[' ? strspn (value + 1, "0123456789,-." BLANKS) : 0;
          if (*value == '[' && value[1 + entry.length] == ']')
            {
              entry.numbers = value + 1;
              end = entry.numbers + entry.length + 1;
              g_string_append (out, ":null");
            }
          g_array_append_val (data, entry);
        }
      line += copy_text (out, text, end, value != NULL || is_comment (text, end));
    }
  return out;
}
